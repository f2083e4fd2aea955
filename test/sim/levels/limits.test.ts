import fc from 'fast-check';
import { PLAY_LIMITS } from '../../../src/sim/levels/limits';
import { readLevel, validate } from '../../../src/sim/levels/validate';
import { Run } from '../../../src/sim/state/Run';
import { documentOf, rulesOf } from '../../levels';

/** The ends of a range are where the limits are at risk. */
const among = (...values) => fc.constantFrom(...values);
const pile = (count, item) => Array.from({ length: count }, () => item);

/** For each game: levels that try to fill the board, a greedy player's commands on each tick, and what is alive. */
const GAMES = {
  pathguard: {
    levels: fc
      .record({
        side: among(14, 20, 32),
        reload: among(0.05, 0.42),
        range: among(3, 20),
        speed: among(1, 30),
        perWave: among(10, 20),
      })
      .map(({ side, reload, range, speed, perWave }) => (level) => {
        Object.assign(level.board, { columns: side, rows: side });
        level.tuning = {
          tower: { cost: 0, reloadSeconds: reload, rangeCells: range, damage: 0 },
          shot: { cellsPerSecond: speed },
          waves: {
            enemies: { base: 200, perWave },
            gapSeconds: { base: 0, perWave: 0 },
            minGapSeconds: 0.01,
            cellsPerSecond: { base: 0.1, perWave: 0 },
          },
        };
      }),
    begin({ data, setup: { board } }) {
      // As if it had gone on for a long time.
      data.wave = 100;
      return pile(board.columns * board.rows).map((_, cell) => ({
        type: 'build',
        x: cell % board.columns,
        y: Math.floor(cell / board.columns),
      }));
    },
    each: [{ type: 'startWave' }],
    alive: ({ enemies, shots, towers }) => ({ enemies, shots, towers }),
  },
  neon: {
    levels: fc
      .record({ reload: among(0.05, 1), range: among(3, 32), speed: among(1, 200), count: among(20, 200) })
      .map(({ reload, range, speed, count }) => (level) => {
        const group = { kind: 'tank', count, gapSeconds: 0, delaySeconds: 0 };
        const tiers = { 0: { cost: 0, damage: 0, reloadSeconds: reload, rangeCells: range } };
        Object.assign(level, {
          towers: ['blaster'],
          waves: pile(50, { toughness: 1, bonus: 0, groups: pile(10, group) }),
        });
        level.tuning = { towers: { blaster: { cellsPerSecond: speed, tiers } } };
      }),
    begin: ({ setup }) => setup.track.plots.map((plot) => ({ type: 'build', kind: 'blaster', ...plot })),
    each: [{ type: 'startWave' }],
    alive: ({ enemies, shots, towers }) => ({ enemies, shots, towers }),
  },
  bastion: {
    levels: fc
      .record({ count: among(100, 900, 2000), attackSeconds: among(0.1, 2.8), speed: among(1, 100) })
      .map(({ count, attackSeconds, speed }) => (level) => {
        Object.assign(level, {
          cards: ['arrowStorm'],
          waves: [{ count, seconds: 0, pack: 9, toughness: 100, weights: { archer: 1 }, champion: false }],
        });
        level.tuning = {
          tower: { bowshot: 30, arrowCellsPerSecond: 1, health: 100_000 },
          boltCellsPerSecond: speed,
          hand: { restSeconds: 0, drawSeconds: 0.1 },
          spawning: { leadSeconds: 0, packSeconds: 0 },
          enemies: { archer: { attackSeconds, standOff: 8, radius: 0.1 } },
          cards: { arrowStorm: { cost: 0, startingCopies: 20 } },
        };
      }),
    begin: () => [{ type: 'start' }],
    each: [{ type: 'play', slot: 0 }],
    alive: ({ enemies, arrows, bolts }) => ({
      enemies,
      shots: arrows.length > bolts.length ? arrows : bolts,
    }),
  },
  lumen: {
    levels: among(2, 20, 200).map((packs) => (level) => {
      level.arrivals = {
        packs: pile(packs, { seconds: 0, kind: 'hulk', count: 50, gapSeconds: 0, toughness: 50 }),
      };
    }),
    begin: () => [
      { type: 'place', socket: 0 },
      { type: 'power', to: 0 },
    ],
    each: [],
    alive: ({ shadows }) => ({ enemies: shadows }),
  },
};

test.each(Object.entries(GAMES))(
  'in %s, a level is refused by a limit or else keeps within them all',
  (game, { levels, begin, each, alive }) => {
    const rules = rulesOf(game);
    const seen = { refused: 0, mostEnemies: 0 };
    fc.assert(
      fc.property(levels, (edit) => {
        const document = documentOf(game, rules.levels[0].id, edit);
        const [problem] = validate(rules, document);
        if (problem)
          return void expect([++seen.refused, problem.message]).toEqual([
            seen.refused,
            expect.stringMatching(/the limit is|to 5000 items/),
          ]);

        const run = new Run(rules, readLevel(rules, document).createSetup(1));
        for (const command of begin(run.state)) run.send(command);
        for (let tick = 0; tick < 700; tick++) {
          for (const command of each) run.send(command);
          run.step();
          const lists = alive(run.state.data);
          const over = Object.keys(lists).filter((name) => lists[name].length > PLAY_LIMITS[name]);
          if (over.length > 0) throw new Error(`Too many ${over} at tick ${tick}`);
          seen.mostEnemies = Math.max(seen.mostEnemies, lists.enemies.length);
        }
      }),
      { numRuns: 8 },
    );
    expect(seen.refused).toBeGreaterThan(0);
    expect(seen.mostEnemies).toBeGreaterThanOrEqual(900);
  },
);

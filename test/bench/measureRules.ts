import '../../src/cli/messages';
import { ALL_RULES } from '../../src/games/headless';
import { allCells } from '../../src/sim/geometry/board';
import { readLevel } from '../../src/sim/levels/validate';
import { Random } from '../../src/sim/state/Random';
import { toRecord } from '../../src/sim/replay/record';
import { documentOf, rulesOf } from '../levels';
import { botRun, saved, timelineOf } from '../replaying';
import { step } from '../stepping';
import { CROWDS } from './crowds';
import { searchFixedPower } from './fixedPower';

function millisecondsOf(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const SPEED_BUDGETS = [
  ['pathguard', 'classic', 2000],
  ['pathguard', 'challenge', 2000],
  ['pathguard', 'meadow-1', 2000],
  ['pathguard', 'peak-6', 2000],
  ['pathguard', 'endless', 2000],
  ['neon', 'downtown-normal', 2000],
  ['neon', 'docks-1', 2000],
  ['neon', 'spire-4', 2000],
  ['bastion', 'siege', 1000],
  ['bastion', 'greywall-1', 2000],
  ['bastion', 'emberhold-6', 2000],
  ['lumen', '1', 10_000],
  ['lumen', 'quay-1', 5000],
  ['lumen', 'cape-3', 5000],
  ['magnet', '10', 10_000],
  ['magnet', 'garden-1', 5000],
  ['magnet', 'works-8', 5000],
];

function speeds() {
  return SPEED_BUDGETS.map(([game, name, budget]) => {
    const rules = rulesOf(game);
    const level = rules.levels.find((candidate) => candidate.id === name);
    const play = (seed) => botRun(rules, { level, seed, ticks: 0 });
    let [ticks, ms, rulesMs] = [0, 0, 0];
    // The first second warms the JIT.
    for (let seed = 1, warm = 0; ms < 1500; seed++) {
      const run = play(seed);
      const took = millisecondsOf(() => {
        while (!run.over) run.step();
      });
      const state = rules.createState(run.setup, rules.version);
      const replayed = millisecondsOf(() => {
        for (const { tick, command } of run.commands) {
          step(state, tick - state.data.tick);
          state.apply(command);
        }
        step(state, run.state.data.tick - state.data.tick);
      });
      if ((warm += took) - took > 1000)
        [ticks, ms, rulesMs] = [ticks + run.state.data.tick, ms + took, rulesMs + replayed];
    }
    const timesRealTime = (took) => Math.round(((ticks / 60) * 1000) / took);
    return {
      game,
      level: name,
      'with the bot': timesRealTime(ms),
      'rules alone': timesRealTime(rulesMs),
      budget,
    };
  });
}

function crowds() {
  return ['pathguard', 'neon', 'bastion', 'lumen'].map((game) => {
    const rules = rulesOf(game);
    function tickMs(enemies) {
      const state = rules.createState(
        {
          ...rules.levels[0].createSetup(1),
          ...(game === 'bastion' && { arenaRadius: 22 }),
        },
        rules.version,
      );
      CROWDS[game](state, enemies);
      step(state, 30);
      return millisecondsOf(() => step(state, 120)) / 120;
    }
    const [usual, tenfold] = [200, 2000].map((enemies) =>
      Math.min(...Array.from({ length: 7 }, () => tickMs(enemies))),
    );
    return {
      game,
      'ms a tick': usual.toFixed(3),
      'at 10×': tenfold.toFixed(3),
      'ratio (12)': (tenfold / usual).toFixed(1),
    };
  });
}

/** On a bot's run of 30 minutes, or of as long as the game lasts. */
function seeks() {
  return ALL_RULES.map((rules) => {
    const run = botRun(rules, {
      skill: 'expert',
      ticks: 30 * 3600,
      level: rules.id === 'magnet' ? rules.levels[9] : rules.levels[0],
    });
    const [record, random] = [saved(run), new Random(1, 'bot')];
    let timeline;
    const load = millisecondsOf(() => (timeline = timelineOf(record)));
    const slowest = Math.max(
      ...Array.from({ length: 200 }, () =>
        millisecondsOf(() => timeline.seek(random.integer(0, timeline.length))),
      ),
    );
    const save = millisecondsOf(() => structuredClone(toRecord(run)));
    return {
      game: rules.id,
      minutes: (timeline.length / 3600).toFixed(1),
      'load ms': Math.round(load),
      'slowest seek ms (100)': slowest.toFixed(1),
      'save ms': save.toFixed(1),
    };
  });
}

/** All the paths that a hover redraws, on a board of 24 by 16 with three spawns, a checkpoint and 150 towers. */
function hovers() {
  const ground = Array.from(
    { length: 16 },
    (_, y) => `${{ 1: 1, 8: 2, 14: 3 }[y] ?? '.'}${'.'.repeat(22)}${{ 2: 'C', 13: 'G' }[y] ?? '.'}`,
  );
  const kinds = ['hopper', 'toad', 'ram', 'breaker'];
  const packs = [0, 1, 2].flatMap((spawn) =>
    kinds.map((kind) => ({ seconds: 0, kind, count: 1, gapSeconds: 1, spawn })),
  );
  const document = {
    ...documentOf('pathguard', 'peak-6'),
    ground,
    waves: [{ toughness: 1, reward: 0, packs }],
    tuning: { startingCoins: 1e6 },
  };
  const rules = rulesOf('pathguard');
  const state = rules.createState(readLevel(rules, document).createSetup(1), 1);
  const cells = new Random(1, 'bot').shuffled(allCells(state.island));
  for (const cell of cells) if (state.data.towers.length < 150) state.apply({ type: 'build', ...cell });
  const hover = (cell) => {
    const ways = state.defences.waysIfToggled(cell);
    if (!ways.sealed) for (const { kind, spawn } of packs) ways.path(state.setup.tuning.enemies[kind], spawn);
  };
  // The first round warms the JIT.
  cells.forEach(hover);
  const times = cells
    .map((cell) => Math.min(...[1, 2, 3].map(() => millisecondsOf(() => hover(cell)))))
    .sort((a, b) => a - b);
  return [{ 'median ms': times[times.length >> 1].toFixed(2), 'slowest ms (2)': times.at(-1).toFixed(2) }];
}

globalThis.measurements = { speeds, hovers, crowds, seeks, searchFixedPower };

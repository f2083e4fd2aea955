import { readdirSync, readFileSync } from 'node:fs';
import * as bastion from '../../../src/games/bastion/content/enemies';
import { ALL_RULES } from '../../../src/games/headless';
import * as lumen from '../../../src/games/lumen/content/tuning';
import * as neon from '../../../src/games/neon/content/roster';
import * as pathguard from '../../../src/games/pathguard/content/tuning';
import { readLevel } from '../../../src/sim/levels/validate';
import { readRecord } from '../../../src/sim/replay/record';
import { verify } from '../../../src/sim/replay/Timeline';
import { Run } from '../../../src/sim/state/Run';
import { documentOf, rulesOf } from '../../levels';
import { botRun, saved } from '../../replaying';
import { stepUntil } from '../../stepping';

const RELEASED = 'test/fixtures/released/runs';

/** A game, its standard list of enemies, their table in a setup, and how a level brings the new one on. */
const GAMES = [
  [
    'pathguard',
    pathguard.ENEMIES,
    'enemies',
    (level) => (level.tuning.waves = { pattern: ['hopper', 'imp'] }),
  ],
  ['neon', neon.ENEMIES, 'enemies', (level) => (level.waves[0].groups[0].kind = 'imp')],
  ['bastion', bastion.ENEMIES, 'enemies', (level) => (level.waves[0].weights.imp = 100)],
  ['lumen', lumen.SHADOWS, 'shadows', (level) => (level.arrivals.packs[0].kind = 'imp')],
];

/** Has a bot play until an imp is on the board, and checks that the run verifies. */
function expectImpToAppear(game, table, edit) {
  const rules = rulesOf(game);
  const run = new Run(rules, readLevel(rules, documentOf(game, rules.levels[0].id, edit)).createSetup(1));
  run.handToBot('expert');
  stepUntil(run, () => run.over || run.state.data[table].some(({ kind }) => kind === 'imp'));
  expect([run.over, verify(readRecord(saved(run), ALL_RULES)).ok]).toEqual([false, true]);
}

describe.each(GAMES)('in %s', (game, standard, table, bringOn) => {
  test('a new standard enemy plays, and the released runs play as they did', () => {
    // At the front, where it would upset anything that went by position.
    standard.unshift({ ...standard.at(-1), id: 'imp', champion: false });
    try {
      expectImpToAppear(game, table, bringOn);
      const files = readdirSync(RELEASED).filter((file) => file.startsWith(game));
      const verdicts = files.map((file) =>
        verify(readRecord(JSON.parse(readFileSync(`${RELEASED}/${file}`, 'utf8')), ALL_RULES)),
      );
      expect([files.length > 1, verdicts.filter(({ ok }) => !ok)]).toEqual([true, []]);
    } finally {
      standard.shift();
    }
  });

  test("a level's own enemy plays", () => {
    expectImpToAppear(game, table, (level) => {
      bringOn(level);
      level.tuning[table] = { imp: { like: standard[0].id, name: 'Imp' } };
    });
  });
});

test.each([
  [
    'neon',
    'build',
    (level) =>
      Object.assign(level, { towers: ['zapper'], tuning: { towers: { zapper: { like: 'shock' } } } }),
  ],
  [
    'bastion',
    'play',
    (level) =>
      Object.assign(level, {
        cards: ['zapper'],
        tuning: { cards: { zapper: { like: 'blast', startingCopies: 7 } } },
      }),
  ],
  [
    'lumen',
    'power',
    (level) =>
      Object.assign(level, {
        gifts: ['zapper', 'slot', 'slot'].map((kind) => ({ seconds: 0, kind })),
        tuning: { toughness: 1, fixtures: { zapper: { like: 'beacon' } } },
      }),
  ],
])("in %s a bot defends itself with a level's own kind", (game, type, edit) => {
  const rules = rulesOf(game);
  const run = botRun(rules, {
    level: readLevel(rules, documentOf(game, rules.levels[0].id, edit)),
    ticks: 3000,
  });
  const { kills, burned } = run.state.data;
  expect([run.commands.some(({ command }) => command.type === type), (kills ?? burned) > 0]).toEqual([
    true,
    true,
  ]);
});

test('a champion is one by its trait, not by its name', () => {
  const edit = (level) => {
    Object.assign(level, {
      champions: ['warlord'],
      tuning: { enemies: { warlord: { like: 'raider', champion: true } } },
    });
    level.waves[0].champion = true;
  };
  const state = rulesOf('bastion').createState(
    readLevel(rulesOf('bastion'), documentOf('bastion', 'siege', edit)).createSetup(1),
    2,
  );
  state.apply({ type: 'start' });
  expect(state.data.arrivals.filter(({ kind }) => kind !== 'raider')).toMatchObject([{ kind: 'warlord' }]);
});

test('the example level in the docs is valid, and its enemy comes on', () => {
  const [, json] = /```json\n(.*?)```/s.exec(readFileSync('docs/adding-a-game.md', 'utf8'));
  const run = botRun(rulesOf('neon'), {
    skill: 'expert',
    level: readLevel(rulesOf('neon'), JSON.parse(json)),
    ticks: 20_000,
  });
  expect([run.state.data.outcome, run.state.data.kills]).toEqual(['won', 14]);
});

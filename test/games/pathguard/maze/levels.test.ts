import { pathguardRules } from '../../../../src/games/pathguard/headless';
import { isMazePlace, isMazeRun } from '../../../../src/games/pathguard/modes';
import { describeCampaign } from '../../../../src/games/pathguard/metagame';
import { validate } from '../../../../src/sim/levels/validate';
import { CHAT_LINK_LENGTH } from '../../../../src/sim/replay/sharing';
import { starsOf } from '../../../../src/sim/state/Rules';
import { linkTo, saved } from '../../../replaying';
import { readAuthorRuns, replay } from './authorRuns';
import { CAMPAIGN, levelOn, pack, wave } from './play';

const RUNS = readAuthorRuns();

test.each(CAMPAIGN.map((level) => [level.id, level]))(
  'the author’s run of %s earns three stars in five to ten minutes, and fits a chat message',
  async (id, level) => {
    const run = replay(level, RUNS[id]);
    expect(starsOf(pathguardRules, run.state)).toBe(3);
    expect(Math.round(run.state.data.tick / 3600)).toBeGreaterThanOrEqual(5);
    expect(run.state.data.tick / 3600).toBeLessThanOrEqual(10);
    expect(`https://example.org/games/pathguard/${await linkTo(saved(run))}`.length).toBeLessThanOrEqual(
      CHAT_LINK_LENGTH,
    );
  },
);

test('there are eighteen islands, each with its own ground and its own problem', () => {
  for (const field of ['ground', 'problem'])
    expect(new Set(CAMPAIGN.map(({ document }) => String(document[field]))).size).toBe(18);
  expect(describeCampaign({ 'meadow-1': { stars: 2 } })).toBe(`2 of ${3 * CAMPAIGN.length} stars`);
});

test('the launcher tells every maze level and run from the road’s, without loading either', () => {
  for (const level of pathguardRules.levels) {
    const summary = pathguardRules.createState(level.createSetup(1), 1).summary();
    expect([level.id, isMazePlace(level.id), isMazeRun(summary)]).toEqual([
      level.id,
      ...Array(2).fill(level.pack !== 'original'),
    ]);
  }
});

test('Classic refuses the maze’s commands', () => {
  const state = pathguardRules.createState(pathguardRules.levels[0].createSetup(1), 1);
  expect(state.apply({ type: 'undo' })).toBe('notInThisMode');
});

const FIELD = ['1..G', '....'];

test.each([
  ['ground', 'exactly one goal', levelOn(['1...', '....'])],
  ['ground', 'only one checkpoint', levelOn(['1CCG', '....'])],
  ['ground', 'numbered from 1', levelOn(['2..G', '....'])],
  ['ground', 'The spawn at (0, 0) has no way', levelOn(['1B.G', '.~..'], { bridgeWave: 2 })],
  ['ground.1', 'may hold only', levelOn(['1..G', '.?..'])],
  ['ground.0', 'up to 32 cells', levelOn([`1${'.'.repeat(40)}G`, '.'])],
  ['ground', 'the limit is 400', levelOn([`1G`, ...Array(21).fill('.'.repeat(20))])],
  ['waves', 'either waves or endless', levelOn(FIELD, { waves: [] })],
  ['waves.0.packs.0.kind', 'no kind called “dragon”', levelOn(FIELD, { waves: [wave(1, pack('dragon'))] })],
  [
    'waves.0.packs.0.spawn',
    'no such spawn',
    levelOn(FIELD, { waves: [wave(1, pack('hopper', 1, { spawn: 1 }))] }),
  ],
  ['machines', 'nothing can reach them', levelOn(FIELD, { machines: [], waves: [wave(1, pack('flier'))] })],
  ['machines.0', 'no kind called “laser”', levelOn(FIELD, { machines: ['laser'] })],
  ['tuning.startingCoins', 'cannot afford', levelOn(FIELD, { tuning: { startingCoins: 1 } })],
  [
    'tuning.enemies.splitter.splits.kind',
    'cannot split',
    levelOn(FIELD, {
      waves: [wave(1, pack('splitter'))],
      tuning: { enemies: { splitter: { splits: { kind: 'splitter' } } } },
    }),
  ],
])('a level is refused at %s with “%s”', (path, words, level) => {
  expect(validate(pathguardRules, level)).toEqual([
    expect.objectContaining({ path, message: expect.stringContaining(words) }),
  ]);
});

test('a level may make its own kinds from the standard ones', () => {
  const tuning = {
    enemies: { brood: { like: 'splitter', splits: { kind: 'runner' } } },
    machines: { pike: { like: 'lance', shape: 'tee' } },
  };
  expect(
    validate(pathguardRules, levelOn(FIELD, { machines: ['pike'], waves: [wave(1, pack('brood'))], tuning })),
  ).toEqual([]);
});

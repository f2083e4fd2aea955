import { ALL_RULES } from '../../../src/games/headless';
import { rulesOf, levelOf } from '../../levels';
import { balance } from '../../../src/sim/bots/balance';
import { interval95, median } from '../../../src/sim/bots/statistics';
import { formatReport } from '../../../src/cli/table';
import { playBatch, playTrial } from '../../../src/sim/bots/trial';
import { magnetRules } from '../../../src/games/magnet/headless';
import { pathguardRules } from '../../../src/games/pathguard/headless';

async function* inOrder(batches) {
  for (const batch of batches) yield [batch, playBatch(rulesOf(batch.game), batch)];
}

const request = (more = {}) => ({
  runs: 3,
  seed: 1,
  skill: 'expert',
  levels: [levelOf('magnet', 1)],
  changes: [],
  ...more,
});
const secondsWith = async (changes) =>
  (await balance(magnetRules, request({ changes }), inOrder)).skills.expert.courses[1].figures.seconds;

test("the median of an even count is the middle pair's mean, and the interval is Wilson's", () => {
  expect([median(Float64Array.of(10, 2, 9)), median(Float64Array.of(10, 2, 9, 1))]).toEqual([9, 5.5]);
  expect(interval95(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  // With no failures the lower end is n / (n + 1.96²).
  expect(interval95(120, 120)).toEqual([expect.closeTo(120 / 123.8415, 4), 1]);
});

test('the table is the same in whatever order the work is done, and differs by seed', async () => {
  async function* backwards(batches) {
    yield* [...batches]
      .reverse()
      .map((batch) => [batch, playBatch(rulesOf(batch.game), batch)])
      .reverse();
  }
  const table = async (seed, play) =>
    formatReport(await balance(magnetRules, request({ runs: 12, seed, skill: undefined }), play));
  const first = await table(1, inOrder);
  expect(await table(1, backwards)).toBe(first);
  expect((await table(50, inOrder)).split('\n').slice(1)).not.toEqual(first.split('\n').slice(1));
  expect(first.match(/^1 +\S+/gm).map((row) => row.split(/ +/)[1])).toEqual([
    'novice',
    'casual',
    'skilled',
    'expert',
    'pull-only',
    'one-rule',
  ]);
});

test("a row's median is over all of its batches, and a player's win rate over all of its levels", async () => {
  // Seeds 1 to 25 have the median 13. Only level 2 of the ten is won.
  async function* bySeed(batches) {
    for (const batch of batches) {
      const result = (seed) => ({
        won: batch.level === '2',
        top: batch.level === '2' && seed <= 5,
        ticks: 60,
        figures: magnetRules.figures.map(() => seed * seed),
      });
      yield [batch, batch.seeds.map(result)];
    }
  }
  expect(
    await balance(magnetRules, request({ runs: 25, levels: magnetRules.levels.slice(0, 10) }), bySeed),
  ).toMatchObject({
    playedSeconds: 250,
    skills: {
      expert: {
        winRate: 0.1,
        courses: { 2: { winRate: 1, topRate: 0.2 }, 10: { winRate: 0, figures: { seconds: 13 * 13 } } },
      },
    },
  });
});

test('an endless game reports no wins and the wave reached', async () => {
  const changes = ['startingCoins=0', 'waveReward=0'];
  const { skills } = await balance(
    pathguardRules,
    request({ levels: [levelOf('pathguard', 'classic')], changes }),
    inOrder,
  );
  expect(skills.expert).toMatchObject({
    winRate: 0,
    courses: { classic: { figures: { wave: 3, towers: 0 } } },
  });
});

test('--set changes the game, by a path from the setup or from its tuning, and only for that report', async () => {
  const usual = await secondsWith([]);
  const slow = await secondsWith(['maxSpeed=1']);
  expect(slow).toBeGreaterThan(11.8);
  expect(await secondsWith(['tuning.maxSpeed = 1'])).toBe(slow);
  expect(await secondsWith([])).toBe(usual);
});

test.each([
  ['maxSped=1', 'there is no "maxSped"'],
  ['friction.air=1', 'There are: rolling, linear, square'],
  ['__proto__.x=1', 'there is no "__proto__"'],
  ['friction=1', 'is a table'],
  ['maxSpeed=NaN', 'takes a number'],
  ['maxSpeed=', 'takes a number'],
  ['maxSpeed=99', 'setup.tuning.maxSpeed: Expected a number from 0.1 to 12'],
  ['maxSpeed', 'takes path=value'],
])('--set %s is an error that says "%s"', async (change, message) => {
  await expect(secondsWith([change])).rejects.toThrow(message);
});

test('a run that never ends is an error, not a loss', async () => {
  await expect(secondsWith(['attraction=0', 'repulsion=0'])).rejects.toThrow(
    'expert on 1 with seed 1 failed: it has not ended',
  );
});

test('a NaN is an error, not a loss', () => {
  const setup = pathguardRules.levels[0].createSetup(1);
  const level = {
    id: 'broken',
    createSetup: () => ({ ...setup, tuning: { ...setup.tuning, startingLives: NaN, startingCoins: 0 } }),
  };
  expect(() => playTrial(pathguardRules, { player: 'expert', level, changes: [] }, 1)).toThrow(
    'data.lives is NaN',
  );
});

test.each(ALL_RULES.map((rules) => [rules.id, rules]))(
  '%s reports one-rule among its baselines',
  async (_, rules) => {
    const changes = rules.id === 'pathguard' ? ['waves.last=3'] : [];
    const { skills, baselines } = await balance(
      rules,
      request({ runs: 1, skill: 'one-rule', levels: rules.levels.slice(0, 1), changes }),
      inOrder,
    );
    expect([skills, Object.keys(baselines), baselines['one-rule'].winRate]).toEqual([{}, ['one-rule'], 1]);
  },
);

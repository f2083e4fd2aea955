import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { RELEASED_RESULTS } from '../../../src/games/releasedResults';
import { Campaign } from '../../../src/shell/campaign/Campaign';
import { ProgressStore } from '../../../src/shell/campaign/ProgressStore';
import { mergeResults, NO_RESULT } from '../../../src/shell/campaign/results';
import { readLevel } from '../../../src/sim/levels/validate';
import { Run } from '../../../src/sim/state/Run';
import { CATALOGS, Device } from '../../device';
import { documentOf, rulesOf } from '../../levels';
import { memoryStore } from '../../memoryStorage';
import { botRun, linkTo, saved } from '../../replaying';

/** Magnet Mayhem, with its first five levels as a campaign at this revision. */
function campaignOf(items = new Map(), revision = 1) {
  const levels = rulesOf('magnet')
    .levels.slice(0, 5)
    .map((level) => ({ ...level, pack: 'campaign', document: { ...level.document, revision } }));
  const rules = { ...rulesOf('magnet'), levels };
  const progress = new ProgressStore(memoryStore(items).store, RELEASED_RESULTS);
  const campaign = new Campaign(progress, { ...CATALOGS.magnet, rules }, () => undefined);
  const win = (number, skill) =>
    campaign.keep(botRun(rules, { level: levels[number - 1], skill, ticks: 9000 }), true);
  return { campaign, progress, win };
}

test('a campaign always has two levels open beyond the furthest one won', () => {
  const { campaign, win } = campaignOf();
  const open = () => campaign.levels('campaign').filter(({ locked }) => !locked).length;
  expect([open(), (win(2), open()), (win(1), open()), (win(4), open())]).toEqual([2, 4, 4, 5]);
  expect([campaign.firstUnwon('campaign').id, campaign.after('4').id, campaign.after('5')]).toEqual([
    '3',
    '5',
    undefined,
  ]);
});

test('a new revision of a level keeps its stars, and its records start afresh', () => {
  const items = new Map();
  const first = campaignOf(items);
  first.win(1, 'expert');
  const { ticks } = first.campaign.level('1').records;

  const { campaign, win } = campaignOf(items, 2);
  expect([campaign.level('1').stars, campaign.level('1').records]).toEqual([3, {}]);
  win(1, 'novice');
  expect([campaign.level('1').stars, campaign.level('1').records.ticks > ticks]).toEqual([3, true]);
});

test('the results of stored data 1 are all there, with stars for Neon Siege and Last Bastion', () => {
  const stored = JSON.parse(readFileSync('test/fixtures/released/storage-1.json', 'utf8'));
  const { progress } = campaignOf(
    new Map(Object.entries(stored).map(([key, value]) => [key, JSON.stringify(value)])),
  );
  expect(progress.toJson().games).toMatchObject({
    pathguard: {
      classic: { records: { wave: 41 } },
      challenge: { bySeed: { 7: { wave: 12 }, 20261225: { wave: 19 } } },
    },
    neon: {
      'downtown-normal': { stars: 1, records: { wavesCleared: 20, lives: 7 } },
      'coil-hard': { stars: 0, records: { wavesCleared: 11 } },
    },
    bastion: { siege: { stars: 1, records: { wavesCleared: 15, health: 64 } } },
    magnet: {
      1: { stars: 3, records: { ticks: 331, score: 1450 } },
      10: { stars: 1, records: { ticks: 4100, score: 436 } },
    },
  });
});

test('merging keeps the shorter time and the higher score, in either order and however often', () => {
  const figure = fc.integer({ min: 1, max: 999 });
  const result = fc
    .record({ stars: fc.nat(3), records: fc.record({ ticks: figure, score: figure }) })
    .map((fields) => ({ a: { ...NO_RESULT, ...fields } }));
  fc.assert(
    fc.property(result, result, (own, other) => {
      const merged = mergeResults(own, other);
      const both = (read) => [own.a, other.a].map(read);
      expect(merged.a).toMatchObject({
        stars: Math.max(...both(({ stars }) => stars)),
        records: {
          ticks: Math.min(...both(({ records }) => records.ticks)),
          score: Math.max(...both(({ records }) => records.score)),
        },
      });
      expect([mergeResults(other, own), mergeResults(merged, other)]).toEqual([merged, merged]);
    }),
  );
});

test("a run on a player's own level has its own address, resumes, and leaves the shipped level and its results alone", async () => {
  const level = readLevel(
    rulesOf('magnet'),
    documentOf('magnet', 2, (level) => Object.assign(level, { name: '{Mine} <b>', path: 'U4 R4' })),
  );
  const tab = await new Device().open('#/magnet/2');
  const own = tab.play(30);
  await tab.visit(await linkTo(saved(new Run(rulesOf('magnet'), level.createSetup(1)))));
  await tab.act((game) => game.replays.trySeed());
  const begun = tab.play(30);
  expect([tab.hash, (await tab.reload()).moment]).toEqual([
    expect.stringMatching(/^#\/magnet\/custom-[\da-f]{16}$/),
    begun,
  ]);

  tab.play(9000);
  expect([tab.session.state.data.outcome, tab.resultsOf('magnet'), (await tab.runs())[0].course]).toEqual([
    'won',
    {},
    'Level 2: {Mine} <b>',
  ]);
  const { hash } = tab;
  const again = await tab.reload();
  expect([again.hash, again.session.state.data.tick, again.session.run.setup.level.path]).toEqual([
    hash,
    0,
    'U4 R4',
  ]);
  expect((await tab.visit('#/magnet/2')).moment).toBe(own);
});

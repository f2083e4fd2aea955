import { ALL_RULES } from '../../src/games/headless';
import { METAGAME_GAMES } from '../../src/games/metagameGames';
import { readRecord } from '../../src/sim/replay/record';
import { readShared } from '../../src/sim/replay/sharing';
import { runUntil } from '../../src/sim/review/playout';
import { Run } from '../../src/sim/state/Run';
import FEAT_RUNS from '../fixtures/feat-runs.json';
import { earnedIn, HomeDevice, playAlong } from './home';

const recordOf = (feat) => readShared(FEAT_RUNS[feat], 'That');

/** On the level as it is shipped today. */
async function runOf(feat) {
  const record = readRecord(await recordOf(feat), ALL_RULES);
  const { origin, seed } = record.setup;
  const setup = record.rules.levels.find(({ id }) => id === origin.id).createSetup(seed);
  return runUntil({ ...record, setup }, { tick: record.checkpoints.at(-1).tick, commands: Infinity });
}

describe.each(METAGAME_GAMES.map((game) => [game.id, game]))('%s', (id, { feats, campaign }) => {
  const rules = ALL_RULES.find((rules) => rules.id === id);

  test('each feat is earned by a stored run, and not by all of them or by doing nothing', async () => {
    const runs = await Promise.all(feats.map((feat) => runOf(feat.id)));
    for (const [index, feat] of feats.entries()) {
      const untouched = new Run(rules, runs[index].setup);
      const earned = [runs[index], untouched].map(feat.isEarnedBy);
      expect([feat.id, ...earned, runs.every(feat.isEarnedBy)]).toEqual([feat.id, true, false, false]);
    }
  });

  test('the launcher counts exactly the campaign’s levels', () => {
    const counted = rules.levels.filter((level) => campaign.idPattern.test(level.id));
    expect(counted).toEqual(rules.levels.filter(({ pack }) => pack === 'campaign'));
    expect(counted).toHaveLength(campaign.levels);
  });
});

test('there are forty, each with an id of its own', async () => {
  const { all } = (await new HomeDevice().open('#/')).metagame.achievements;
  expect([all.length, new Set(all.map(({ id }) => id)).size]).toEqual([40, 40]);
});

test('a feat needs the player’s own run with no rewind, is announced once, and is kept', async () => {
  const [tab, record] = [await new HomeDevice().open('#/magnet/10'), await recordOf('magnet-quick')];
  const announced = () => tab.notices.filter((notice) => notice.includes('Pure Mayhem')).length;
  await tab.act((game) => game.autoplay('expert'));
  tab.session.advance(1e5);
  (await tab.act((game) => game.restart())).play(100);
  (await tab.rewindBy(1)).play(Infinity);
  expect([tab.session.state.summary().seconds < 26, earnedIn(tab)]).toEqual([true, []]);
  for (let times = 0; times < 2; times++) playAlong(await tab.act((game) => game.restart()), record);
  expect(announced()).toBe(1);
  expect(earnedIn(await tab.reload())).toContain('magnet-quick');
});

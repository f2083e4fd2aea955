import { ALL_RULES } from '../../../src/games/headless';
import { SETTINGS } from '../../../src/shell/page/settings';
import { readLevel, validate } from '../../../src/sim/levels/validate';
import { readRecord } from '../../../src/sim/replay/record';
import { readShared } from '../../../src/sim/replay/sharing';
import { verify } from '../../../src/sim/replay/Timeline';
import { Device } from '../../device';
import { rulesOf } from '../../levels';
import { memoryStore } from '../../memoryStorage';
import { botRun } from '../../replaying';
import { fixture, openProfile } from './releasedProfiles';

// What the release that brought the campaigns stored and shared.

const PROFILE = JSON.parse(fixture('profile-2.json'));

const fromProfile = () => openProfile(PROFILE);

async function fromBackup() {
  const tab = await new Device().open('#/');
  expect(await tab.import(JSON.parse(fixture('backup-2.json')))).toMatch(/ runs added\.$/);
  tab.notices.length = 0;
  return tab;
}

test.each([
  ['profile', fromProfile],
  ['backup', fromBackup],
])('a released %s keeps its stars and medals, and resumes a run in each campaign', async (_, open) => {
  const tab = await open();
  const { games } = JSON.parse(PROFILE.localStorage['pathguard.progress']);
  for (const [game, results] of Object.entries(games)) expect(tab.resultsOf(game)).toMatchObject(results);
  for (const { address, summary } of PROFILE.unfinished)
    expect([address, (await tab.visit(address)).session.state.summary()]).toMatchObject([address, summary]);
  expect(tab.notices).toEqual([]);
});

test('released settings keep their volumes, language and battery saver', () => {
  const { store } = memoryStore(new Map(Object.entries(PROFILE.localStorage)));
  expect(store.open(SETTINGS).value).toMatchObject({
    musicVolume: 0.2,
    effectsVolume: 0.9,
    savesBattery: true,
    language: 'de',
  });
});

test('released links to a long siege, a mission, a maze and a puzzle still play as they did', async () => {
  const played = [];
  for (const link of fixture('links-4.txt').trim().split('\n')) {
    const run = readRecord(await readShared(link, 'That'), ALL_RULES);
    played.push([link.match(/replay\/(\d)/)[1], run.setup.origin.id, verify(run).ok]);
  }
  expect(played).toEqual([
    ['4', 'emberhold-1', true],
    ['5', 'market-3', true],
    ['3', 'fen-4', true],
    ['3', 'bath-6', true],
  ]);
});

test.each(JSON.parse(fixture('levels-1.json')))('the released level file $game/$id still plays', (file) => {
  const rules = rulesOf(file.game);
  expect(validate(rules, file)).toEqual([]);
  expect(botRun(rules, { level: readLevel(rules, file), skill: 'casual', ticks: 300 }).commands).not.toEqual(
    [],
  );
});

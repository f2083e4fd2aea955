import { linkTo } from '../../replaying';
import { ALL_RULES } from '../../../src/games/headless';
import { bestRuns } from '../../../src/shell/saves/entries';
import { readRecord } from '../../../src/sim/replay/record';
import { readShared } from '../../../src/sim/replay/sharing';
import { verify } from '../../../src/sim/replay/Timeline';
import { Device } from '../../device';
import { fixture, openProfile } from './releasedProfiles';

const PROFILE = JSON.parse(fixture('profile-1.json'));

const fromProfile = () => openProfile(PROFILE);

async function fromBackup() {
  const tab = await new Device().open('#/');
  expect(await tab.import(JSON.parse(fixture('backup-1-full.json')))).toBe(
    'The backup’s results are merged with yours, with 19 runs added.',
  );
  tab.notices.length = 0;
  return tab;
}

describe.each([
  ['profile', fromProfile],
  ['backup', fromBackup],
])('a released %s', (_, open) => {
  test('resumes at each address the run that its release did, and also the one that was taken over', async () => {
    const tab = await open();
    const guest = { address: '#/neon/downtown-easy', hash: '019f1885f833965f' };
    for (const { address, hash } of [...PROFILE.unfinished, guest])
      expect([address, (await tab.visit(address)).session.state.hash()]).toEqual([address, hash]);
    expect(tab.notices).toEqual([]);
  });

  test('has all of its runs, results and bests', async () => {
    const tab = await open();
    const runs = await tab.runs();
    const records = await Promise.all(runs.map((entry) => tab.services.library.recordOf(entry)));
    expect(records.map((record) => verify(readRecord(record, ALL_RULES)).ok)).toEqual(Array(19).fill(true));
    const old = (game) => JSON.parse(PROFILE.localStorage[`pathguard.best.${game}`]);
    const each = (table, read) =>
      Object.fromEntries(Object.entries(table).map(([id, result]) => [id, read(result)]));
    const { pathguard, neon, bastion, lumen, magnet } = (await tab.backup()).results['pathguard.progress']
      .games;
    expect({
      version: 1,
      classic: pathguard.classic.records.wave,
      challenge: each(pathguard.challenge.bySeed, ({ wave }) => wave),
    }).toEqual(old('pathguard'));
    expect(each(neon, ({ records }) => records)).toEqual(old('neon').missions);
    expect({ version: 1, ...bastion.siege.records }).toEqual(old('bastion'));
    expect(each(lumen, ({ stars }) => stars)).toEqual(old('lumen').nights);
    expect(each(magnet, ({ stars, records }) => ({ stars, ...records }))).toEqual(old('magnet').levels);
    expect(
      bestRuns(runs)
        .map(({ game, level }) => `${game} ${level}`)
        .sort(),
    ).toEqual([
      'bastion siege',
      'lumen 1',
      'magnet 1',
      'magnet 2',
      'magnet 3',
      'neon downtown-normal',
      'pathguard challenge',
      'pathguard classic',
    ]);
  });
});

test('a released link still plays as it did', async () => {
  expect(verify(readRecord(await readShared(fixture('link-1.txt'), 'That'), ALL_RULES))).toMatchObject({
    ok: true,
    summary: { wave: 2 },
  });
});

test("each game's released link opens as a replay of the run that it was made from", async () => {
  const tab = await new Device().open('#/');
  const ends = [];
  for (const link of fixture('links-1.txt').trim().split('\n')) {
    const { session } = await tab.visit(link);
    session.seek(Infinity);
    ends.push(PROFILE.unfinished.find(({ hash }) => hash === session.state.hash())?.address);
  }
  expect(ends).toEqual(['#/pathguard', '#/neon/coil-hard', '#/bastion', '#/lumen', '#/magnet/4']);
});

test('a siege from rules version 1 resumes, is saved as version 1 and sets no record, and Restart gives today’s rules', async () => {
  const tab = await (await fromProfile()).visit('#/bastion');
  const savedRun = async () => tab.services.library.recordOf((await tab.runs())[0]);
  const { id } = tab.game.unfinishedRun('siege');
  const moment = tab.play(900);
  expect(await savedRun()).toMatchObject({ rulesVersion: 1, setup: PROFILE.runs[`record ${id}`].setup });
  expect((await savedRun()).setup).not.toHaveProperty('origin');
  expect([(await tab.reload()).moment, tab.session.setsRecords, tab.session.earnsStars]).toEqual([
    moment,
    false,
    true,
  ]);

  await tab.rewindBy(100);
  tab.play(10);
  expect((await savedRun()).rulesVersion).toBe(1);

  await tab.act((game) => game.restart());
  tab.play(10);
  expect([(await savedRun()).rulesVersion, tab.session.setsRecords]).toEqual([2, true]);
});

test.each([
  ...['pathguard-challenge', 'neon-skyway', 'bastion-epics', 'lumen-flash', 'magnet-8'].map((run) => [
    run,
    true,
  ]),
  ...['pathguard-classic', 'neon-coil', 'bastion-custom-caps', 'lumen-1', 'magnet-custom-pad'].map((run) => [
    run,
    false,
  ]),
])(
  'Try seed on the released run %s counts only if its setup is a standard one: %s',
  async (file, standard) => {
    const record = JSON.parse(fixture(`runs/${file}.json`));
    const opening = { ...record, labels: [], commands: [], checkpoints: [{ tick: 0, outcome: 'playing' }] };
    const tab = await new Device().open(await linkTo(opening));
    await tab.act((game) => game.replays.trySeed());
    expect(tab.session.setsRecords).toBe(standard);
  },
);

import { readFileSync } from 'node:fs';
import { setMany } from 'idb-keyval';
import { ALL_RULES } from '../../../src/games/headless';
import { bestRuns } from '../../../src/shell/saves/entries';
import { readRecord } from '../../../src/sim/replay/record';
import { readShared } from '../../../src/sim/replay/sharing';
import { verify } from '../../../src/sim/replay/Timeline';
import { Device } from '../../device';

const fixture = (name) => readFileSync(`test/fixtures/released/${name}`, 'utf8');
const PROFILE = JSON.parse(fixture('profile-1.json'));

async function fromProfile() {
  const device = new Device();
  device.items = new Map(Object.entries(PROFILE.localStorage));
  await setMany(Object.entries(PROFILE.runs), device.database);
  return device.open('#/');
}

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
    expect((await tab.backup()).results).toEqual(JSON.parse(fixture('backup-1-full.json')).results);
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

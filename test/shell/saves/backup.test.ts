import { NO_RESULT } from '../../../src/shell/campaign/results';
import { PROGRESS } from '../../../src/shell/campaign/ProgressStore';
import { readFileSync } from 'node:fs';
import { Device } from '../../device';

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}`, 'utf8'));
const released = () => fixture('released/backup-1.json');
const launcher = (device = new Device()) => device.open('#/');

test('a released backup opens whole, merges without lowering a result, and comes out again', async () => {
  const backup = released();
  const [fresh, used] = [await launcher(), await launcher()];
  expect(await fresh.import(backup)).toContain('1 run added');
  const [{ entry, record }] = backup.runs;
  expect(await fresh.backup()).toEqual({
    backup: 2,
    results: { [PROGRESS.key]: expect.objectContaining({ version: 1 }) },
    runs: [{ record, entry: { ...entry, level: expect.any(String), order: expect.any(Number) } }],
  });
  expect(await fresh.import(backup)).toContain('0 runs added');

  used.services.progress.merge({
    pathguard: {
      classic: { ...NO_RESULT, records: { wave: 60 } },
      challenge: { ...NO_RESULT, bySeed: { 7: { wave: 3 } } },
    },
    magnet: { 1: { ...NO_RESULT, stars: 2, records: { ticks: 300, score: 9 } } },
  });
  await used.import(await fresh.backup());
  expect(used.resultsOf('pathguard')).toMatchObject({
    classic: { records: { wave: 60 } },
    challenge: { bySeed: { 7: { wave: 12 }, 20261225: { wave: 19 } } },
  });
  expect(used.resultsOf('magnet')[1]).toMatchObject({ stars: 3, records: { ticks: 300, score: 1450 } });
});

test.each([
  [
    { results: { 'pathguard.best.pathguard': { version: 1, classic: 'x' } } },
    'This backup’s results are damaged. Nothing was imported.',
  ],
  [{ runs: 'none' }, 'This backup is damaged: it lacks its version, results or runs. Nothing was imported.'],
  [{ backup: 3 }, 'This backup comes from a newer release.'],
])('a backup with %j is refused in plain words, and changes nothing', async (fault, message) => {
  const tab = await launcher();
  await expect(tab.import({ ...released(), ...fault })).rejects.toThrow(message);
  expect([tab.device.items.size, await tab.runs()]).toEqual([0, []]);
});

test('a backup that holds a run of over six hours imports whole', async () => {
  const backup = fixture('backup-with-a-long-run.json');
  const tab = await launcher();
  await tab.import(backup);
  const ticks = (await tab.runs()).map(({ summary }) => summary.tick);
  expect([ticks.length, Math.max(...ticks) > 6 * 3600 * 60]).toEqual([backup.runs.length, true]);
});

test('runs that cannot be read are counted, and do not block the rest', async () => {
  const backup = released();
  const [good] = backup.runs;
  const tab = await launcher();
  const told = await tab.import({
    ...backup,
    runs: [null, { entry: good.entry }, good, { ...good, entry: {} }],
  });
  expect(told).toMatch(/1 run added\. 3 runs could not be read, and were left out\.$/);
  expect(await tab.runs()).toHaveLength(1);
});

test.each([
  ['in one sitting', async () => undefined],
  ['after a reload, under a new id', (tab) => tab.reload()],
])(
  'a newer backup brings a run up to date that was played on %s, and an older one leaves it',
  async (_, between) => {
    const phone = await new Device().open('#/neon/coil-hard');
    phone.play(200);
    const older = await phone.backup();
    await between(phone);
    const latest = phone.play(200);
    const newer = await phone.backup();

    const laptop = await new Device().open('#/neon/coil-hard');
    await laptop.import(older);
    expect(await laptop.import(newer)).toContain('0 runs added and 1 brought up to date');
    await laptop.import(older);
    expect([laptop.moment, (await laptop.runs()).length]).toEqual([latest, 1]);
  },
);

test('a run that was restarted on the other device gives way to the one that followed it', async () => {
  const phone = await new Device().open('#/bastion');
  phone.play(200);
  const laptop = await launcher();
  await laptop.import(await phone.backup());
  await phone.act((game) => game.restart({ newSeed: true }));
  const latest = phone.play(100);
  await laptop.import(await phone.backup());
  expect((await laptop.visit('#/bastion')).moment).toBe(latest);
});

test("where both have played on, this browser's run still resumes, and the player is told of the other", async () => {
  const [phone, laptop] = [await new Device().open('#/bastion'), await new Device().open('#/bastion')];
  const own = laptop.play(100);
  phone.play(300);
  expect(await laptop.import(await phone.backup())).toContain('The backup’s is in Replays');
  expect((await laptop.reload()).moment).toBe(own);
  // An import between a resume and its first save leaves no second copy of the run.
  await phone.act((game) => game.restart({ newSeed: true }));
  phone.play(100);
  await laptop.import(await phone.backup());
  laptop.play(100);
  expect(await laptop.runs()).toHaveLength(3);
});

test.each([
  ['the database', (tab) => (tab.device.databaseFull = true), 'could not store 1 run,'],
  ['localStorage', (tab) => (tab.backend.setItem = undefined), 'could not store its results,'],
])('with %s full, an import does not claim to have merged', async (_, fill, words) => {
  const tab = await launcher();
  fill(tab);
  const told = await tab.import(released());
  expect([told.includes(words), told.includes('merged')]).toEqual([true, false]);
});

test('results from a newer release are exported as they are, and that backup imports', async () => {
  const device = new Device();
  const newer = { version: 2, waves: [41] };
  device.items.set(PROGRESS.key, JSON.stringify(newer));
  const backup = await (await launcher(device)).backup();
  expect(backup.results[PROGRESS.key]).toEqual(newer);
  expect(await (await launcher()).import(backup)).toContain('Its results come from a newer release');
});

import { readFileSync } from 'node:fs';
import { PROGRESS as bastion } from '../../src/games/bastion/view/progress';
import { ALL_RULES } from '../../src/games/headless';
import { PROGRESS as lumen } from '../../src/games/lumen/view/progress';
import { PROGRESS as magnet } from '../../src/games/magnet/view/progress';
import { PROGRESS as neon } from '../../src/games/neon/view/progress';
import { pathguardRules } from '../../src/games/pathguard/headless';
import { PROGRESS as pathguard } from '../../src/games/pathguard/view/progress';
import { importBackup, makeBackup } from '../../src/shell/saves/backup';
import { bestRuns, surplus, toContinue } from '../../src/shell/saves/entries';
import { Session } from '../../src/shell/session/Session';
import { readRecord } from '../../src/sim/replay/record';
import { readShared } from '../../src/sim/replay/sharing';
import { verify } from '../../src/sim/replay/Timeline';
import { memoryStore } from '../memoryStorage';
import { saved, timelineOf } from '../replaying';

const LISTINGS = Object.entries({ bastion, lumen, magnet, neon, pathguard }).map(([id, progress]) => ({
  id,
  progress,
}));
const fixture = (name) => readFileSync(`test/fixtures/released/${name}`, 'utf8');

function device() {
  const runs = new Map();
  const library = {
    list: async () => [...runs.values()].map(({ entry }) => entry),
    recordOf: async ({ id }) => runs.get(id)?.record,
    save: async (entry, record) => Boolean(runs.set(entry.id, { entry, record })),
  };
  return { ...memoryStore(), library };
}

const entry = (outcome, more = {}) => ({
  course: 'Classic',
  score: 1,
  labels: [],
  standing: 'open',
  summary: { outcome },
  ...more,
});

test("the run to continue is the newest of the player's own, if it is unfinished and was not left", () => {
  const open = entry('playing');
  expect(toContinue([entry('playing', { standing: 'guest' }), open])).toBe(open);
  expect(
    [entry('lost'), entry('playing', { standing: 'left' })].map((newest) => toContinue([newest, open])),
  ).toEqual([undefined, undefined]);
});

test('the library keeps twelve recent runs, the best on each course and any that waits, and a labelled run is never best', () => {
  const [best, waiting, rewound] = [
    entry('lost', { score: 9 }),
    entry('playing', { place: 'challenge' }),
    entry('lost', { score: 99, labels: ['rewound'] }),
  ];
  const entries = [...Array.from({ length: 12 }, () => entry('lost')), best, waiting, rewound];
  expect([bestRuns(entries), surplus(entries)]).toEqual([[best], [rewound]]);
});

test('a released backup opens whole, merges without lowering a result, and comes out again', async () => {
  const backup = JSON.parse(fixture('backup-1.json'));
  const [fresh, used] = [device(), device()];
  expect(await importBackup(fresh, LISTINGS, backup)).toBe(1);
  expect((await makeBackup(fresh, LISTINGS)).backup).toEqual(backup);
  expect(await importBackup(fresh, LISTINGS, backup)).toBe(0);

  used.store.open(pathguard.format).update((best) => ({ ...best, classic: 60, challenge: { 7: 3 } }));
  used.store
    .open(magnet.format)
    .update((best) => ({ ...best, levels: { 1: { stars: 2, ticks: 300, score: 9 } } }));
  await importBackup(used, LISTINGS, backup);
  expect(used.store.open(pathguard.format).value).toMatchObject({
    classic: 60,
    challenge: { 7: 12, 20261225: 19 },
  });
  expect(used.store.open(magnet.format).value.levels[1]).toEqual({ stars: 3, ticks: 300, score: 1450 });
});

test('a backup with one bad part, or from a newer release, changes nothing', async () => {
  const backup = JSON.parse(fixture('backup-1.json'));
  const target = device();
  const bad = {
    ...backup,
    results: { ...backup.results, [pathguard.format.key]: { version: 1, classic: 'x' } },
  };
  await expect(importBackup(target, LISTINGS, bad)).rejects.toThrow('Pathguard TD results.classic');
  await expect(importBackup(target, LISTINGS, { ...backup, backup: 2 })).rejects.toThrow('newer release');
  expect([target.items.size, await target.library.list()]).toEqual([0, []]);
});

test('a released link still plays as it did', async () => {
  expect(verify(readRecord(await readShared(fixture('link-1.txt'), 'That'), ALL_RULES))).toMatchObject({
    ok: true,
    summary: { wave: 2 },
  });
});

test('a game left idle between waves pauses after five minutes, and a command starts the count again', () => {
  const session = new Session(pathguardRules, pathguardRules.levels[0].createSetup(1));
  const playFor = (seconds) => Array.from({ length: seconds * 4 }, () => session.play(0.25));
  playFor(200);
  session.send({ type: 'build', x: 1, y: 1 });
  playFor(299);
  expect(session.paused).toBe(false);
  playFor(2);
  expect(session.paused).toBe(true);
});

test('a timeline marks waves and losses, and a watched run takes no commands and sets no records', () => {
  const session = new Session(pathguardRules, pathguardRules.levels[0].createSetup(1));
  session.send({ type: 'startWave' });
  session.advance(3600);
  const timeline = timelineOf(saved(session.run));
  expect(timeline.marks.map(({ kind }) => kind).sort()).toEqual([...Array(7).fill('loss'), 'wave']);
  session.watch(timeline, true);
  session.send({ type: 'build', x: 1, y: 1 });
  session.advance(10);
  expect([session.state.summary(), session.setsRecords]).toEqual([
    expect.objectContaining({ tick: 3600, towers: 0 }),
    false,
  ]);
});

import { keys, set } from 'idb-keyval';
import { Device } from '../../device';
import { friendsRun, linkTo } from '../../replaying';

const LEVELS = [
  ['pathguard', 'challenge', 'classic'],
  ['neon', 'coil-hard', 'tracks'],
  ['bastion', 'siege', undefined],
  ['lumen', '1', undefined],
  ['magnet', '4', 'levels'],
];

describe.each(LEVELS)('%s', (game, level, elsewhere) => {
  const address = `#/${game}/${level}`;
  async function underWay(device = new Device()) {
    const tab = await (await device.open('#/')).visit(address);
    return { tab, own: tab.play(200) };
  }

  test('a reload on an ending starts a new run, and says where the finished one is', async () => {
    const tab = await new Device().open(address);
    tab.play(Infinity, 'novice');
    await tab.settle();
    const { session, notices } = await tab.reload();
    expect([session.run.over, notices.at(-1)]).toEqual([false, expect.stringContaining('kept in Replays')]);
  });

  test('an unfinished run comes back, paused, after Back and Forward, a visit elsewhere, or a closed tab', async () => {
    const { tab, own } = await underWay();
    await tab.travel(-1);
    expect((await tab.travel(1)).moment).toBe(own);
    if (elsewhere) await tab.act((open) => open.goTo(elsewhere));
    expect((await tab.act((open) => open.goTo(level))).moment).toBe(own);
    const later = tab.play(50);
    tab.close();
    const next = await tab.device.open(address);
    expect([next.moment, next.session.paused, next.notices, (await next.runs()).length]).toEqual([
      later,
      true,
      [],
      1,
    ]);
  });

  test("Restart in a friend's run plays it from the start, and closing it returns to the player's own", async () => {
    const { tab, own } = await underWay();
    const { hash } = tab;
    await tab.visit(await linkTo(friendsRun(game, level)));
    tab.session.advance(100);
    await tab.act((open) => open.restart());
    expect([tab.session.mode, tab.session.state.data.tick]).toEqual(['watching', 0]);
    await tab.act((open) => open.replays.stopWatching());
    expect([tab.moment, tab.hash]).toEqual([own, hash]);
  });

  test("closing a link that opened the game lands on that run's level", async () => {
    const tab = await new Device().open(await linkTo(friendsRun(game, level)));
    await tab.act((open) => open.replays.stopWatching());
    expect([tab.session.mode, tab.session.playerRun.level]).toEqual(['playing', level]);
  });

  test.each(['takeOver', 'trySeed'])(
    "after %s and a closed tab, that run resumes, and the player's own is in Replays",
    async (action) => {
      const { tab } = await underWay();
      await tab.visit(await linkTo(friendsRun(game, level)));
      tab.session.seek(150);
      const { moment } = await tab.act((open) => open.replays[action]());
      expect(tab.notices).toEqual([expect.stringMatching(/Your earlier run here is kept in Replays\.$/)]);
      tab.close();
      const next = await tab.device.open(address);
      expect([next.moment, (await next.runs()).map(({ standing }) => standing)]).toEqual([
        moment,
        ['open', 'left'],
      ]);
    },
  );

  test('a run saved while the clock was a day ahead does not stop a later one from resuming', async () => {
    const device = new Device();
    device.passDays(1);
    const { tab } = await underWay(device);
    await tab.act((open) => open.restart());
    tab.close();
    device.passDays(-1);
    const later = await underWay(device);
    later.tab.close();
    expect((await device.open(address)).moment).toBe(later.own);
  });

  test('with the database full, a run still survives a visit to the launcher and a reload, and the player is told once', async () => {
    const device = Object.assign(new Device(), { databaseFull: true });
    const { tab, own } = await underWay(device);
    await tab.travel(-1);
    expect([(await tab.travel(1)).moment, tab.notices]).toEqual([
      own,
      [expect.stringContaining('cannot be saved')],
    ]);
    expect((await tab.reload()).moment).toBe(own);
  });
});

test.each([
  ['#/magnet', 'title'],
  ['#/neon', 'tracks'],
])('behind the page at %s there is no run to restart, rewind, play or save', async (address, page) => {
  const tab = await new Device().open(address);
  const { run } = tab.session;
  await tab.act((game) => game.restart());
  await tab.act((game) => game.rewind());
  const sent = tab.session.send({ type: 'startWave' });
  expect([tab.session.page, tab.session.run === run, sent, tab.hash, await tab.runs()]).toEqual([
    page,
    true,
    false,
    address,
    [],
  ]);
});

test('the notice of a take-over goes when the run ends, to leave the ending in view', async () => {
  const tab = await new Device().open('#/magnet/1');
  tab.play(60);
  await tab.rewindBy(10);
  expect([tab.notices.length, tab.withdrawn]).toEqual([1, []]);
  tab.play(3000);
  expect([tab.session.run.over, tab.withdrawn]).toEqual([true, tab.notices]);
});

test("Neon Siege's track screen stands on the track that was last played, in a later visit too", async () => {
  const tab = await new Device().open('#/neon/coil-hard');
  tab.play(60);
  await tab.runs();
  await (await tab.visit('#/')).visit('#/neon');
  expect([tab.session.mode, tab.session.run.setup.trackName]).toEqual(['backdrop', 'coil']);
});

test.each(['pathguard/classic', 'neon/coil-hard', 'bastion'])(
  '%s: a run that has yet to start its first wave is listed as wave 1',
  async (route) => {
    const { game, session } = await new Device().open(`#/${route}`);
    expect(game.catalog.resultText.describeRun(session.state.summary())).toBe('Wave 1');
  },
);

test('closing a replay that was opened from a page returns to that page', async () => {
  const tab = await new Device().open('#/magnet/levels');
  tab.app.watchShared(friendsRun('magnet', '3'), tab.services.tell);
  expect((await tab.settle()).session.mode).toBe('watching');
  await tab.act((game) => game.replays.stopWatching());
  expect([tab.session.page, tab.hash]).toEqual(['levels', '#/magnet/levels']);
});

test('a level that has no saved run starts before its control returns', async () => {
  const tab = await new Device().open('#/neon');
  tab.game.goTo('coil-easy');
  expect([tab.session.playerRun.level, tab.hash]).toEqual(['coil-easy', '#/neon/coil-easy']);
});

describe('the daily board', () => {
  const seedOf = (tab) => tab.session.run.setup.seed;

  test("next day a run in progress keeps its date, and Restart gives today's", async () => {
    const tab = await new Device().open('#/pathguard/challenge');
    tab.play(100);
    tab.device.passDays(1);
    await tab.act((game) => game.poll());
    expect(seedOf(await tab.reload())).toBe(20270203);
    expect(seedOf(await tab.act((game) => game.restart()))).toBe(20270204);
  });

  test.each([
    ['the Challenge button', (game) => game.goTo('challenge')],
    ['leaving the tab open', (game) => game.poll()],
  ])("next day, %s turns an untouched board into today's", async (_, action) => {
    const tab = await new Device().open('#/pathguard/challenge');
    tab.device.passDays(1);
    expect(seedOf(await tab.act(action))).toBe(20270204);
  });

  test("a friend's board from another day stays through a reload and a restart", async () => {
    const tab = await new Device().open(
      await linkTo(friendsRun('pathguard', 'challenge', { seed: 20270101 })),
    );
    await tab.act((game) => game.replays.trySeed());
    await tab.reload();
    expect(seedOf(await tab.act((game) => game.restart()))).toBe(20270101);
  });

  test('a link with another seed starts afresh and says so, and each seed then resumes its own run', async () => {
    const device = new Device();
    const moments = [];
    for (const seed of [7, 8]) {
      const tab = await device.open('#/pathguard/challenge', `seed=${seed}`);
      expect(tab.notices).toEqual(seed === 7 ? [] : [expect.stringContaining('another seed')]);
      moments.push(tab.play(100));
      tab.close();
    }
    for (const [query, moment] of [
      ['seed=7', moments[0]],
      ['', moments[1]],
    ])
      expect((await device.open('#/pathguard/challenge', query)).moment).toBe(moment);
  });
});

test("Lumen's bare address leads to the night in progress, or else the latest that is open, and a locked one is refused", async () => {
  const device = new Device();
  device.items.set('pathguard.best.lumen', JSON.stringify({ version: 1, nights: { 1: 4, 2: 1 } }));
  const tab = await device.open('#/lumen/5');
  expect([tab.hash, tab.notices]).toEqual(['#/lumen/3', [expect.stringContaining('locked')]]);
  const own = (await tab.visit('#/lumen/2')).play(100);
  await tab.visit('#/');
  expect([(await tab.visit('#/lumen')).moment, tab.hash]).toEqual([own, '#/lumen/2']);
});

test("two tabs that carry on one run lose neither's progress, and each reloads its own", async () => {
  const first = await new Device().open('#/bastion');
  first.play(100);
  await first.act((game) => game.suspend());
  const second = await first.device.open('#/bastion');
  const moments = [first.play(50, 'novice'), second.play(300)];
  await first.act((game) => game.poll());
  await second.act((game) => game.poll());
  expect([(await first.reload()).moment, (await second.reload()).moment]).toEqual(moments);
});

test('a tab that opened a run and never played it gets the later stage from the tab that did', async () => {
  const first = await new Device().open('#/bastion');
  first.play(100);
  await first.act((game) => game.suspend());
  const second = await first.device.open('#/bastion');
  const later = first.play(100);
  await first.act((game) => game.suspend());
  expect((await second.act((game) => game.goTo('siege'))).moment).toBe(later);
});

test('listing the runs while a resumed one replaces its entry reports no damage', async () => {
  const tab = await new Device().open('#/magnet/4');
  for (let visit = 0; visit < 3; visit++) {
    tab.play(30);
    tab.game.poll();
    const lists = await Promise.all(Array.from({ length: 8 }, () => tab.services.library.list()));
    expect([lists.map(({ length }) => length), tab.notices]).toEqual([Array(8).fill(1), []]);
    await tab.reload();
  }
});

test.each([
  [{ format: 1, game: 'pathguard' }, 'Missing'],
  [{ format: 2 }, 'newer release'],
])('a save of %j is kept, and the player is told why it cannot be opened', async (record, cause) => {
  const tab = await new Device().open('#/pathguard');
  tab.play(100);
  const [{ id }] = await tab.runs();
  await set(`record ${id}`, record, tab.device.database);
  await tab.reload();
  expect([tab.notices, tab.session.state.data.tick]).toEqual([[expect.stringContaining(cause)], 0]);
  for (let restart = 0; restart < 14; restart++) {
    tab.play(30);
    await tab.act((game) => game.restart());
  }
  expect([await tab.services.library.recordOf({ id }), (await keys(tab.device.database)).length]).toEqual([
    record,
    2 * 13,
  ]);
});

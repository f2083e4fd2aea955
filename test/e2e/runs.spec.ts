import { renderSVG } from 'uqr';
import { readFileSync, readdirSync } from 'node:fs';
import { expect, skipDrawing, test } from './fixtures';
import { Player } from './Player';

test.use({ viewport: { width: 700, height: 400 } });

const hash = (page) => page.evaluate(() => pathguard.state.hash());
const rows = (page) => page.locator('#library-runs li');

async function midWave(player, x = 3) {
  await player.send({ type: 'build', x, y: 3 }, { type: 'startWave' });
  await player.advance(4);
}

async function fromMenu(player, entry) {
  await player.page.keyboard.press('o');
  await player.press(`menu ${entry}`);
}

async function anotherTab(context, site) {
  const page = await context.newPage();
  return new Player(page, site);
}

/** Runs a function on the library's object store, and gives back its request's result. */
function inDatabase(page, work) {
  return page.evaluate(async (source) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('pathguard'));
    return done(
      new Function(`return ${source}`)()(database.transaction('runs', 'readwrite').objectStore('runs')),
    );
  }, String(work));
}

const recordKeys = async (page) =>
  (await inDatabase(page, (store) => store.getAllKeys())).filter((key) => key.startsWith('record'));

for (const route of ['pathguard', 'neon/coil-hard', 'bastion', 'lumen', 'magnet/4']) {
  test(`${route}: a reload in the middle of play comes back paused on the same tick`, async ({
    page,
    player,
  }) => {
    await player.open(route, 'quality=low');
    const first = {
      bastion: [{ type: 'start' }],
      lumen: [
        { type: 'place', socket: 0 },
        { type: 'power', to: 0 },
      ],
      'magnet/4': [{ type: 'press', x: 0, y: 1 }, { type: 'release' }],
    };
    await player.send(...(first[route] ?? [{ type: 'startWave' }]));
    await player.advance(4);
    await page.evaluate(() =>
      addEventListener('pagehide', () => (sessionStorage.hash = pathguard.state.hash())),
    );
    await player.reload();
    await player.framesDrawnIn(10);
    expect(await hash(page)).toBe(await page.evaluate(() => sessionStorage.hash));
    expect((await player.summary()).tick).toBeGreaterThanOrEqual(240);
  });
}

test('a run is in the database within 5 s, the launcher offers Continue, and a restart loses nothing', async ({
  page,
  player,
}) => {
  await player.open('pathguard/challenge');
  await midWave(player, 0);
  await expect.poll(() => recordKeys(page), { timeout: 5000 }).toHaveLength(1);
  const before = await hash(page);
  await player.press('home');
  await page.getByRole('link', { name: /Classic and Challenge.*Continue/ }).click();
  await player.ready();
  expect(await hash(page)).toBe(before);

  await page.keyboard.press('r');
  await fromMenu(player, 'runs');
  await expect(rows(page)).toHaveCount(1);
  await rows(page).getByText('Continue').click();
  await expect.poll(() => hash(page)).toBe(before);
});

test('after a defeat: rewind, drag the timeline back, take over, and set no best result', async ({
  page,
  player,
}) => {
  await player.open('pathguard');
  for (let wave = 1; wave <= 3; wave++) {
    await page.keyboard.press('Space');
    await player.advance(30);
  }
  await player.press('rewind');
  await player.expectSummary({ wave: 3, lives: 4 });
  await expect(page.locator('#replay-marks .wave')).toHaveCount(2);
  await expect(page.locator('#replay-marks .loss').first()).toBeAttached();
  const bar = await page.locator('#replay-slider').boundingBox();
  await player.drag({ x: bar.x + bar.width * 0.9, y: bar.y + 22 }, -bar.width * 0.84, 0);
  await player.expectSummary({ wave: 1, lives: 20, waveActive: true });
  expect((await player.instances('enemies')).length).toBe((await player.summary()).alive);
  await page.selectOption('#replay-speed', '16');
  await player.expectText('speed text', '16×');

  await page.getByText('Take over').click();
  await expect(page.locator('#replay')).toBeHidden();
  await player.click(5, 4);
  await player.expectSummary({ towers: 1 });
  await page.evaluate(() => (pathguard.state.data.lives = 100));
  for (let wave = 1; wave <= 4; wave++) {
    await player.advance(40);
    await player.send({ type: 'startWave' });
  }
  await player.expectSummary({ wave: 5 });
  await player.expectText('best wave', 'Best: wave 3');
  await fromMenu(player, 'runs');
  await expect(rows(page)).toHaveText([/rewound/, /Best.*Wave 3/s]);
});

test("a link opens in a new profile, where taking it over puts that player's own run in Replays, and says so", async ({
  page,
  player,
  browser,
  site,
}) => {
  await player.open('pathguard');
  await midWave(player);
  await fromMenu(player, 'share');
  await expect(page.locator('#share-link')).toHaveValue(/replay/);
  const [link, shared] = [await page.inputValue('#share-link'), await hash(page)];
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save as a file').click(),
  ]);

  const profile = await browser.newContext();
  await skipDrawing(profile);
  const friend = await anotherTab(profile, site);
  await friend.open('pathguard');
  await midWave(friend, 8);
  const own = await hash(friend.page);
  await friend.open(link.split('#/')[1], 'clock=manual');
  await friend.advance(60);
  expect([await hash(friend.page), friend.faults]).toEqual([shared, []]);
  await friend.page.getByText('Take over').click();
  await expect(friend.page.locator('.notice')).toContainText('Your earlier run here is kept in Replays');
  await friend.advance(2);
  const takenOver = await hash(friend.page);
  await friend.open('');
  await friend.page.click('#home-continue');
  await friend.ready();
  expect(await hash(friend.page)).toBe(takenOver);
  await fromMenu(friend, 'runs');
  await rows(friend.page).last().getByText('Continue').click();
  await expect.poll(() => hash(friend.page)).toBe(own);

  // The same run by pasted code, by file and by drop, and a link that is cut off.
  const watches = async () => {
    await expect(friend.page.locator('#replay-time')).toHaveText('0:00 / 0:04');
    await friend.waitOutDoublePress();
    await friend.page.click('#replay-close');
    await expect.poll(() => hash(friend.page)).toBe(own);
    await friend.page.evaluate(() => (document.querySelector('#replay-time').textContent = ''));
  };
  await fromMenu(friend, 'runs');
  await friend.page.fill('#library-code', link.slice(0, -9));
  await friend.page.click('#library-open');
  await expect(friend.page.locator('#library-note')).toContainText('cut off');
  await friend.page.fill('#library-code', link.replace(/.{70}/g, '$&\n'));
  await friend.page.click('#library-open');
  await watches();
  await friend.page.setInputFiles('#library-picker', await download.path());
  await watches();
  await friend.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'run.json'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    readFileSync(await download.path(), 'utf8'),
  );
  await watches();
  expect(friend.faults).toEqual([]);
  await profile.close();
});

test("two tabs that carry on one run lose neither's progress", async ({ page, player, context, site }) => {
  await player.open('pathguard');
  await midWave(player);
  await expect.poll(() => recordKeys(page)).toHaveLength(1);
  const [shared] = await recordKeys(page);
  const other = await anotherTab(context, site);
  await other.open('pathguard');
  await other.send({ type: 'build', x: 5, y: 6 });
  // At worst, the second tab has replaced the entry, and the first never reaches the database again.
  await expect.poll(() => recordKeys(page)).not.toContain(shared);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new Error('The tab is closing.');
    };
  });
  await player.advance(3);
  const before = [await hash(page), await hash(other.page)];
  for (const tab of [other, player]) await tab.reload();
  expect([await hash(page), await hash(other.page)]).toEqual(before);
});

for (const [fault, target, method] of [
  ['blocked', 'IDBFactory', 'open'],
  ['full', 'IDBObjectStore', 'put'],
]) {
  test(`with the database ${fault}, the game plays and says so once`, async ({ page, player }) => {
    await page.addInitScript(
      `${target}.prototype.${method} = () => { throw new DOMException('', 'QuotaExceededError'); }`,
    );
    await player.open('pathguard');
    await midWave(player);
    await page.keyboard.press('r');
    await midWave(player);
    await expect(page.locator('.notice')).toHaveText([/cannot be saved/]);
    await player.expectSummary({ tick: 240 });
  });
}

test('a released tail and backup open, and the backup comes out again', async ({ page, player }) => {
  const fixture = (name) => readFileSync(`test/fixtures/released/${name}`, 'utf8');
  await player.open('');
  await page.evaluate(
    (tail) => localStorage.setItem(`pathguard.tail.${JSON.parse(tail).entry.id}`, tail),
    fixture('tail-1.json'),
  );
  await player.reload();
  await expect(page.locator('#play-pathguard')).toContainText(/Classic · Wave 2.*Continue/s);
  // The backup holds the same run as the tail, under another id.
  await page.setInputFiles('#library-picker', 'test/fixtures/released/backup-1.json');
  await expect(page.locator('#play-magnet')).toContainText('4 of 30 stars');
  await player.reload();
  await page.getByText('Replays and backup').click();
  await expect(rows(page)).toHaveCount(1);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save a backup').click(),
  ]);
  expect(
    JSON.parse(readFileSync(await download.path(), 'utf8')).results['pathguard.progress'].games,
  ).toMatchObject({
    pathguard: { classic: { records: { wave: 41 } } },
    magnet: { 1: { stars: 3 }, 10: { stars: 1 } },
  });
});

test('a long run shows its progress while it is checked, and can be cancelled', async ({ page, player }) => {
  const run = JSON.parse(readFileSync('test/fixtures/released/runs/pathguard-classic.json', 'utf8'));
  const crawl = {
    ...run.setup.tuning.waves,
    enemies: { base: 200, perWave: 0 },
    hitPoints: { base: 1000, perWave: 0 },
    cellsPerSecond: { base: 0.1, perWave: 0 },
  };
  Object.assign(run, {
    // Most are refused, since a wave is still running. Between them they keep the board crowded for hours.
    commands: Array.from({ length: 600 }, (_, index) => ({
      tick: index * 2000,
      command: { type: 'startWave' },
    })),
    checkpoints: [{ tick: 1_200_000, outcome: 'playing' }],
  });
  Object.assign(run.setup.tuning, {
    waves: crawl,
    startingLives: 1000,
    tower: { ...run.setup.tuning.tower, cost: 0, damage: 0 },
  });
  // A full board of harmless towers makes it slow enough to cancel on any machine.
  run.commands.unshift(
    ...Array.from({ length: 140 }, (_, cell) => ({
      tick: 0,
      command: { type: 'build', x: cell % 14, y: Math.floor(cell / 14) },
    })),
  );
  await player.open('pathguard');

  await page.setInputFiles('#library-picker', {
    name: 'long.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(run)),
  });
  await expect
    .poll(() => page.locator('#progress-bar').evaluate(({ value }) => value), { intervals: [20] })
    .toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
  await page.click('#progress-cancel', { delay: 10 });
  await expect.poll(() => page.workers()).toEqual([]);
  await midWave(player);
  await player.expectSummary({ tick: 240, towers: 1 });
  await expect(page.locator('#replay')).toBeHidden();
});

test("Magnet Mayhem races the ghost of a bot's run, and of the player's best", async ({ page, player }) => {
  await player.open('magnet/1');
  await fromMenu(player, 'runs');
  await page.getByText('Watch a bot').click();
  await page.getByText('Race it').click();
  await player.send({ type: 'press', x: 0, y: 0 });
  await player.advance(2);
  expect(await player.instances('ghost ball')).toHaveLength(1);

  await player.open('magnet/1', 'clock=manual');
  await page.keyboard.press('r');
  await player.send({ type: 'press', x: 0, y: 1 });
  await player.advance(0.2);
  expect(await player.instances('ghost ball')).toHaveLength(0);
  await player.advanceUntil(
    () => (pathguard.send({ type: 'move', x: 0, y: pathguard.state.data.ball.y + 1.5 }), false),
  );
  await player.press('retry');
  await player.send({ type: 'press', x: 0, y: 0 });
  await player.advance(1);
  // A win also brings out the author's.
  await expect.poll(() => player.instances('ghost ball')).toHaveLength(2);
});

test('Share offers the link to the share sheet, and as a QR code', async ({ page, player }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await player.open('pathguard');
  await midWave(player);
  await fromMenu(player, 'share');
  await page.click('#share-send');
  const url = await page.inputValue('#share-link');
  expect(await page.evaluate(() => window.shared)).toEqual({ url });
  expect(decodeURIComponent(await page.locator('#share-qr').getAttribute('src'))).toContain(
    renderSVG(url, { border: 4 }),
  );
});

test('a run that is past a limit is refused by name, and the game goes on', async ({ page, player }) => {
  await player.open('pathguard');
  await midWave(player);
  for (const file of readdirSync('test/fixtures/heavy')) {
    await page.setInputFiles('#library-picker', `test/fixtures/heavy/${file}`);
    await expect(page.getByText(/the limit is \d+/)).toBeVisible();
    await player.open('pathguard', `clock=manual&after=${file}`);
    await player.expectSummary({ tick: 240, towers: 1 });
  }
});

import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { expectInstalledToWork, run } from '../installed';
import { expect, test } from './fixtures';
import { Player } from './Player';

const GAMES = ['pathguard', 'neon', 'bastion', 'lumen', 'magnet'];
const QUERY = '?debug&clock=manual&quality=low';

test.use({ viewport: { width: 600, height: 340 }, serviceWorkers: 'allow' });

let folder;
test.beforeEach(() => (folder = mkdtempSync(path.join(tmpdir(), 'pathguard-'))));
test.afterEach(() => rmSync(folder, { recursive: true }));

async function playsEveryGame(frame) {
  for (const game of GAMES) {
    const tick = await frame.evaluate(async (game) => {
      location.hash = `#/${game}`;
      await pathguard.ready();
      await pathguard.autoplay('expert');
      pathguard.advance(2);
      return pathguard.state.summary().tick;
    }, game);
    expect(tick, game).toBe(120);
  }
}

test('under a sub-path it installs, plays offline after one visit, and holds an update until the tab closes', async ({
  page,
  context,
}) => {
  const site = path.join(folder, 'games');
  cpSync('dist/web', site, { recursive: true });
  writeFileSync(
    path.join(folder, 'host.html'),
    `<link rel="icon" href="data:,"><iframe src="games/${QUERY}#/pathguard" width="560" height="300"></iframe>`,
  );
  const server = createServer(sirv(folder, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const root = `http://127.0.0.1:${server.address().port}/`;
  const player = new Player(page, root);
  try {
    await page.goto(`${root}host.html`);
    await page.frames()[1].evaluate(() =>
      pathguard
        .ready()
        .then(() => navigator.serviceWorker.ready)
        .then(() => undefined),
    );
    await page.goto(`${root}games/${QUERY}#/pathguard`);
    await player.ready();
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    // A new release, with another page and none of the old scripts.
    const edit = (name, change) =>
      writeFileSync(path.join(site, name), change(readFileSync(path.join(site, name), 'utf8')));
    edit('index.html', () => '<link rel="icon" href="data:,"><title>Next release</title>');
    edit('service-worker.js', (text) => text.replace(/(url:"index.html",revision:")/, '$1next'));
    for (const name of readdirSync(site)) if (/\.\w{8}\.js$/.test(name)) rmSync(path.join(site, name));
    const registration = await page.evaluateHandle(() =>
      navigator.serviceWorker.ready.then((found) => found.update()),
    );
    await expect.poll(() => registration.evaluate(({ waiting }) => waiting?.state)).toBe('installed');
  } finally {
    server.close();
    server.closeAllConnections();
  }

  await playsEveryGame(page);
  await page.goto('about:blank');
  await expect(async () => {
    await page.goto('about:blank');
    await page.waitForTimeout(500);
    await page.goto(`${root}games/`);
    expect(await page.title()).toBe('Next release');
  }).toPass({ timeout: 30_000 });
  expect(player.faults.filter((fault) => !/fetching the script|ERR_CONNECTION/.test(fault))).toEqual([]);
});

test('one file plays all five games from disk, with the network off', async ({ page, context, player }) => {
  const file = path.join(folder, 'pathguard.html');
  const requested = [];
  cpSync('dist/pathguard.html', file);
  page.on('request', (request) => /^(data|blob):/.test(request.url()) || requested.push(request.url()));
  await context.setOffline(true);
  await page.goto(pathToFileURL(file) + QUERY);
  await player.ready();
  expect(
    await page
      .locator('.card img')
      .evaluateAll((images) => images.map(({ naturalWidth }) => naturalWidth > 0)),
  ).toEqual(Array(5).fill(true));
  await playsEveryGame(page);
  await page.keyboard.press('o');
  await player.press('menu share');
  await expect(page.locator('#share-link')).toHaveValue(/^1\.\d+\.[\w-]+$/);
  await expect(page.locator('#share-note')).toContainText('pastes it under Replays and backup');
  expect(requested).toHaveLength(1);
});

test('every build carries the notices of what is inside it', () => {
  const inBrowser = [
    '@babylonjs/core',
    '@babylonjs/gui',
    'Apache License',
    '@fontsource/lora',
    'SIL OPEN FONT LICENSE',
    'valibot',
    'idb-keyval',
  ];
  // Each Workbox package leaves a mark such as "workbox:core:7.4.0" in the bundle.
  const marks = readFileSync('dist/web/service-worker.js', 'utf8').matchAll(/workbox:([a-z-]+):\d/g);
  const inWorker = [...marks].map(([, name]) => `workbox-${name}`);
  expect(inWorker).toContain('workbox-precaching');
  for (const [file, names] of [
    ['web/licences.txt', [...inBrowser, ...inWorker]],
    ['pathguard.html', inBrowser],
    ['cli.licences.txt', ['valibot', 'pure-rand']],
  ]) {
    const text = readFileSync(`dist/${file}`, 'utf8');
    expect(
      names.filter((name) => !text.includes(name)),
      file,
    ).toEqual([]);
  }
});

test('installed from its tarball in an empty folder, the command serves, balances, records and verifies', async ({
  request,
}) => {
  run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  await expectInstalledToWork(
    `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`,
    folder,
    request,
  );
});

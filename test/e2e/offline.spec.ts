import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { serve } from '../serve';
import { expect, test } from './fixtures';
import { Player } from './Player';

const QUERY = '?debug&clock=manual&quality=low';
const NETWORK_FAULT = /fetching the script|ERR_CONNECTION/;

test.use({ viewport: { width: 600, height: 340 }, serviceWorkers: 'allow' });

let folder, site, server;
test.beforeEach(async () => {
  folder = mkdtempSync(path.join(tmpdir(), 'pathguard-'));
  site = path.join(folder, 'games');
  cpSync('dist/web', site, { recursive: true });
  server = await serve(folder);
});
test.afterEach(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

const controlled = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

/** Publishes a release with another page, and waits until the browser holds it ready. */
async function publish(page, changePage) {
  const edit = (name, change) =>
    writeFileSync(path.join(site, name), change(readFileSync(path.join(site, name), 'utf8')));
  edit('index.html', changePage);
  edit('service-worker.js', (text) => text.replace(/(url:"index.html",revision:")/, '$1next'));
  const worker = await page.evaluateHandle(() => navigator.serviceWorker.ready.then((it) => it.update()));
  await expect.poll(() => worker.evaluate(({ waiting }) => waiting?.state)).toBe('installed');
}

test('the tab of the first visit plays every game offline', async ({ page }) => {
  const player = new Player(page, `${server.url}games/`);
  await player.open('');
  await controlled(page);
  await expect(page.locator('#update')).toBeHidden();
  server.close();
  await player.expectEveryGameToPlay();
  expect(player.faults.filter((fault) => !NETWORK_FAULT.test(fault))).toEqual([]);
});

test('in a frame and under a sub-path it installs, and an update that is not taken waits until the tab closes', async ({
  page,
  context,
}) => {
  writeFileSync(
    path.join(folder, 'host.html'),
    `<link rel="icon" href="data:,"><iframe src="games/${QUERY}#/pathguard" width="560" height="300"></iframe>`,
  );
  const player = new Player(page, server.url);
  await page.goto(`${server.url}host.html`);
  await controlled(page.frames()[1]);
  await page.goto(`${server.url}games/${QUERY}#/pathguard`);
  await player.ready();
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  for (const name of readdirSync(site)) if (/\.\w{8}\.js$/.test(name)) rmSync(path.join(site, name));
  await publish(page, () => '<link rel="icon" href="data:,"><title>Next release</title>');
  server.close();
  await player.expectEveryGameToPlay();
  await expect(async () => {
    await page.goto('about:blank');
    await page.waitForTimeout(500);
    await page.goto(`${server.url}games/`);
    expect(await page.title()).toBe('Next release');
  }).toPass({ timeout: 30_000 });
  expect(player.faults.filter((fault) => !NETWORK_FAULT.test(fault))).toEqual([]);
});

test('the launcher offers an update, and a tab that is in play follows when its player leaves the game', async ({
  page,
  context,
}) => {
  const isNext = (tab) => tab.locator('meta[name=next]');
  const player = new Player(page, `${server.url}games/`);
  await player.open('');
  await controlled(page);
  await page.getByRole('link', { name: /Classic and Challenge/ }).click();
  await player.ready();
  await player.send({ type: 'build', x: 1, y: 1 });

  const launcher = await context.newPage();
  await new Player(launcher, player.site).open('');
  await publish(launcher, (text) => text.replace('<title>', '<meta name="next"><title>'));
  await launcher.getByRole('button', { name: 'Update' }).click();
  await expect(isNext(launcher)).toHaveCount(1);
  await expect(launcher.locator('#update')).toBeHidden();

  await player.send({ type: 'build', x: 2, y: 1 });
  await expect(isNext(page)).toHaveCount(0);
  await page.goBack();
  await expect(isNext(page)).toHaveCount(1);
  await page.getByRole('link', { name: /Classic and Challenge/ }).click();
  await player.ready();
  await player.expectSummary({ towers: 2 });
});

test('lasting storage is asked for once there is a run to lose, and Install is offered where the browser allows', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = [];
    navigator.storage.persist = async () => window.asked.push('persist') > 0;
  });
  const asked = () => page.evaluate(() => window.asked);
  const player = new Player(page, `${server.url}games/`);
  await player.open('');
  await page.getByRole('button', { name: 'Replays and backup' }).click();
  await expect(page.locator('#library-warning')).toContainText('seven days');
  await expect(page.locator('#library-install')).toBeHidden();
  await page.evaluate(() => {
    const prompt = async () => window.asked.push('install');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.locator('#library-install').click();
  await expect(page.locator('#library-install')).toBeHidden();

  await player.open('pathguard');
  // Longer than the time between saves.
  await page.waitForTimeout(3500);
  expect(await asked()).toEqual(['install']);
  await player.send({ type: 'build', x: 1, y: 1 });
  await expect.poll(asked).toEqual(['install', 'persist']);
});

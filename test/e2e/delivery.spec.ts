import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectInstalledToWork, run } from '../installed';
import { expect, test } from './fixtures';

const QUERY = '?debug&clock=manual&quality=low';

test.use({ viewport: { width: 600, height: 340 }, serviceWorkers: 'allow' });

let folder;
test.beforeEach(() => (folder = mkdtempSync(path.join(tmpdir(), 'pathguard-'))));
test.afterEach(() => rmSync(folder, { recursive: true }));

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
  await player.expectEveryGameToPlay();
  await page.keyboard.press('o');
  await player.press('menu share');
  await expect(page.locator('#share-link')).toHaveValue(/^2\.\d+\.[\w-]+$/);
  await expect(page.locator('#share-note')).toContainText('pastes it under Replays and backup');
  await expect(page.locator('#share-qr')).toBeVisible();

  // A run from outside is checked in the worker, which is folded into the file too.
  await page.setInputFiles('#library-picker', 'test/fixtures/released/runs/lumen-flash.json');
  await expect(page.locator('#replay')).toBeVisible();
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

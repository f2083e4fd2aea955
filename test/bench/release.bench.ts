import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { median } from '../../src/sim/bots/statistics';
import { expect, test } from '../e2e/fixtures';
import { Player } from '../e2e/Player';
import { haveWon } from '../e2e/progress';
import { buildRelease, FIRST_RELEASE } from '../releasedBuild';
import { serve } from '../serve';
import { CAMPAIGN_LOADS, CROWDS, ROUTES } from './crowds';
import { takeOverFrames, timeOneSecond } from './frameTiming';

// Today's build as a ratio of the first release's. They take turns, so that a busy machine slows both.

const viewport = { width: 1280, height: 720 };
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** Serves a copy of the site with gzip, as a real host would. */
function serveGzipped(site, name) {
  const folder = test.info().outputPath(name);
  cpSync(site, folder, { recursive: true });
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  for (const file of files.map(({ name }) => path.join(folder, name)))
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  return serve(folder);
}

/** By name, what each of the two builds plays. A campaign is set against its game's original level in the release. */
const CASES = Object.entries(ROUTES).flatMap(([game, route]) => {
  const original = { game, route, crowd: CROWDS[game] };
  const { level, crowd } = CAMPAIGN_LOADS[game] ?? {};
  const campaign = { game, level, route: `${game}/${level}`, crowd };
  return [[game, [original, original]], ...(level ? [[campaign.route, [original, campaign]]] : [])];
});

async function open(page, site, { game, level, route }, query) {
  const player = new Player(page, site);
  if (level) await haveWon(page, game, level);
  await player.open(route, query);
  return player;
}

let sites;
test.beforeAll(async () => {
  test.setTimeout(600_000);
  sites = [
    await serveGzipped(buildRelease(FIRST_RELEASE), 'release'),
    await serveGzipped('dist/web', 'today'),
  ];
});
test.afterAll(() => sites.forEach((site) => site.close()));

/** `measure` takes 0 for the release, and 1 for today's build. The first `warmUp` turns do not count. */
async function compare(turns, measure, warmUp = 0) {
  const times = [[], []];
  for (let turn = 0; turn < turns; turn++)
    for (const build of [0, 1]) times[build].push(await measure(build));
  const [then, now] = times.map((list) => median(list.slice(warmUp)));
  return `${(now / then).toFixed(2)} (${now.toPrecision(4)} ms)`;
}

test('cold start, at 1.6 Mbit/s with a CPU slowed four times', async ({ browser }) => {
  const rows = {};
  for (const [name, played] of CASES)
    rows[name] = await compare(3, async (build) => {
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      const player = await open(page, sites[build].url, played[build], 'quality=low');
      const ms = await page.evaluate(() => performance.now());
      expect(player.faults).toEqual([]);
      await page.close();
      return ms;
    });
  console.table(rows);
});

/** Reading a pixel waits until the frames are drawn. */
function timeWholeFrames() {
  const gl = document.querySelector('canvas').getContext('webgl2');
  const began = performance.now();
  for (let done = 0; done < 3; done++) {
    frame();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  return (performance.now() - began) / 3;
}

test('a frame at the usual load', async ({ browser }) => {
  const rows = {};
  for (const [name, played] of CASES) {
    const pages = [];
    for (const [build, { url }] of sites.entries()) {
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      await open(page, url, played[build], 'quality=low&seed=1');
      // These campaigns' levels open with a briefing, which holds the game.
      if (played[build].level && ['pathguard', 'neon', 'lumen'].includes(played[build].game))
        await page.keyboard.press('Escape');
      await page.evaluate(takeOverFrames);
      await page.evaluate(`(${played[build].crowd})(pathguard.state, 200)`);
      pages.push(page);
    }
    rows[name] = {
      whole: await compare(12, (build) => pages[build].evaluate(timeWholeFrames), 3),
      JavaScript: await compare(40, async (build) => (await pages[build].evaluate(timeOneSecond)).ms, 20),
    };
    for (const page of pages) {
      expect((await page.evaluate(timeOneSecond)).calls).toBeGreaterThan(3);
      await page.close();
    }
  }
  console.table(rows);
});

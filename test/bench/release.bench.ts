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
  const files = readdirSync(folder, { withFileTypes: true, recursive: true }).filter((entry) =>
    entry.isFile(),
  );
  for (const file of files.map(({ parentPath, name }) => path.join(parentPath, name)))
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

/**
 * `measure` takes 0 for the release and 1 for today's build, and returns milliseconds by name. Each figure is the median
 * of the turns' ratios. The first `warmUp` turns do not count.
 */
async function compare(turns, measure, warmUp = 0) {
  const pairs = [];
  for (let turn = 0; turn < turns; turn++) pairs.push([await measure(0), await measure(1)]);
  const counted = pairs.slice(warmUp);
  return Object.keys(pairs[0][0]).map((figure) => ({
    figure,
    ratio: median(counted.map(([then, now]) => now[figure] / then[figure])),
    ms: [0, 1].map((build) => median(counted.map((pair) => pair[build][figure])).toPrecision(4)),
  }));
}

/** For an original level, and for a campaign's. */
const BUDGETS = {
  'cold start': [0.65, 1],
  'longest task': [0.5, 1],
  'whole frame': [0.5, 0.8],
  JavaScript: [1, 2],
};

function report(name, [, { level }], figures) {
  for (const { figure, ratio, ms } of figures) {
    const budget = BUDGETS[figure][level ? 1 : 0];
    console.log(`${name}, ${figure}: ${ratio.toFixed(2)} (${budget}), from ${ms.join(' to ')} ms`);
    expect.soft(ratio, `${name}, ${figure}`).toBeLessThanOrEqual(budget);
  }
}

/** The page shows a game once its first whole frame is drawn. */
function watchStart() {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  window.start = new Promise((resolve) =>
    new MutationObserver(
      () => document.body.dataset.section === 'game' && resolve(performance.now()),
    ).observe(document, { subtree: true, attributeFilter: ['data-section'] }),
  ).then(async (shownAt) => {
    // The last task is reported after it has ended.
    await new Promise((resolve) => setTimeout(resolve, 300));
    const before = tasks.filter(({ startTime }) => startTime < shownAt);
    return { 'cold start': shownAt, 'longest task': Math.max(...before.map(({ duration }) => duration)) };
  });
}

/** Reading a pixel waits until the frames are drawn. */
function timeWholeFrames() {
  const gl = document.querySelector('canvas').getContext('webgl2');
  const began = performance.now();
  for (let done = 0; done < 3; done++) {
    frame();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  return { 'whole frame': (performance.now() - began) / 3 };
}

for (const [name, played] of CASES) {
  test(`the cold start of ${name}, at 1.6 Mbit/s with a CPU slowed four times`, async ({ browser }) => {
    const figures = await compare(5, async (build) => {
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.addInitScript(watchStart);
      const player = await open(page, sites[build].url, played[build], 'quality=low');
      const times = await page.evaluate(() => window.start);
      expect(player.faults).toEqual([]);
      await page.close();
      return times;
    });
    report(name, played, figures);
  });

  test(`a frame of ${name} at the usual load`, async ({ browser }) => {
    const pages = [];
    for (const [build, { url }] of sites.entries()) {
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      await open(page, url, played[build], 'quality=low&seed=1');
      // These campaigns' levels open with a briefing, which holds the game.
      if (played[build].level && ['pathguard', 'neon', 'lumen'].includes(played[build].game))
        await page.keyboard.press('Escape');
      await page.evaluate(takeOverFrames);
      await page.evaluate(`(${played[build].crowd})(pathguard.state, 200)`);
      // Lamps warm up, and towers start to fire.
      await page.evaluate(() => pathguard.advance(2));
      pages.push(page);
    }
    const timeScript = async (build) => ({ JavaScript: (await pages[build].evaluate(timeOneSecond)).ms });
    report(name, played, [
      ...(await compare(12, (build) => pages[build].evaluate(timeWholeFrames), 3)),
      ...(await compare(40, timeScript, 20)),
    ]);
    for (const page of pages) {
      expect((await page.evaluate(timeOneSecond)).calls).toBeGreaterThan(3);
      await page.close();
    }
  });
}

import config from '../../playwright.config';
import { median } from '../../src/sim/bots/statistics';
import { bundle } from '../bundle';
import { expect, test } from '../e2e/fixtures';
import { haveWon } from '../e2e/progress';
import { CAMPAIGN_LOADS, CROWDS, ROUTES } from './crowds';
import { takeOverFrames, timeOneSecond } from './frameTiming';

const { launchOptions } = config.use;
test.use({
  viewport: { width: 1280, height: 720 },
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, '--enable-precise-memory-info'],
  },
});

test('JavaScript and draw calls a frame, beside the bare scene', async ({ page, player, context }) => {
  const barePage = await context.newPage();
  await barePage.setContent('<canvas width="1280" height="720"></canvas>');
  await barePage.addScriptTag({ content: await bundle('test/bench/barePage.ts') });
  await barePage.evaluate(() => bareReady());

  /** The two pages take turns, so that a busy machine slows both. The first half of the turns warm the JIT. */
  async function measure(game, enemies, quality, seconds) {
    await page.goto('about:blank');
    await player.open(ROUTES[game], `quality=${quality}&seed=${enemies + quality.length}`);
    await page.evaluate(takeOverFrames);
    await page.evaluate(`(${CROWDS[game]})(pathguard.state, ${enemies})`);
    const turns = [];
    for (let turn = 0; turn < seconds; turn++)
      turns.push({
        ...(await page.evaluate(timeOneSecond)),
        bare: (await barePage.evaluate(timeOneSecond)).ms,
      });
    const of = (field) => median(turns.slice(seconds / 2).map((turn) => turn[field]));
    expect(of('calls')).toBeGreaterThan(3);
    return { ms: of('ms'), calls: of('calls'), bare: of('bare') };
  }

  const rows = {};
  for (const game of Object.keys(ROUTES)) {
    const usual = await measure(game, 200, 'low', 40);
    const tenfold = await measure(game, 2000, 'low', 10);
    const high = await measure(game, 200, 'high', 4);
    rows[game] = {
      ms: usual.ms.toFixed(2),
      'bare ms': usual.bare.toFixed(3),
      calls: usual.calls,
      'ms at 10×': tenfold.ms.toFixed(2),
      'calls at 10×': tenfold.calls,
      'calls on high (100)': high.calls,
    };
  }
  console.table(rows);
});

for (const [game, { level, crowd }] of Object.entries(CAMPAIGN_LOADS)) {
  test(`draw calls in ${game}/${level}`, async ({ page, player }) => {
    await haveWon(page, game, level);
    for (const [quality, budget] of [
      ['low', 50],
      ['high', 100],
    ]) {
      await player.open(`${game}/${level}`, `clock=manual&quality=${quality}&seed=${budget}`);
      await page.evaluate(`(${crowd})(pathguard.state, 200)`);
      await player.advance(2);
      const calls = await player.drawCalls();
      console.log(`${game}/${level}: ${calls} draw calls on ${quality} (${budget})`);
      expect.soft(calls).toBeLessThanOrEqual(budget);
    }
  });
}

for (const [game, route] of Object.entries(ROUTES)) {
  test(`an hour of bot play in ${game} raises no error, and memory does not grow`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width: 280, height: 150 });
    const devtools = await page.context().newCDPSession(page);
    /** It ends on a fresh run, so that the last one's own record is not counted. */
    async function heapAfter(minutes) {
      await page.evaluate(async (steps) => {
        for (let step = 0; step < steps; step++) {
          if (step === 0 || pathguard.state.data.outcome !== 'playing') await pathguard.autoplay('skilled');
          pathguard.advance(10);
          await new Promise(requestAnimationFrame);
        }
      }, minutes * 6);
      await page.keyboard.press('o');
      await player.press('menu restart');
      await player.settle();
      await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Runtime.getHeapUsage')).usedSize;
    }
    await player.open(route);
    const [warm, later] = [await heapAfter(20), await heapAfter(60)];
    console.log(
      `${game}: the heap went from ${(warm / 1e6).toFixed(1)} to ${(later / 1e6).toFixed(1)} MB in an hour`,
    );
    expect(later).toBeLessThan(warm * 1.1);
  });
}

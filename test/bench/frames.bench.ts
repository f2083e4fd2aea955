import config from '../../playwright.config';
import { bundle } from '../bundle';
import { expect, test } from '../e2e/fixtures';
import { CROWDS, ROUTES } from './crowds';

const { launchOptions } = config.use;
test.use({
  viewport: { width: 1280, height: 720 },
  // Without a JIT's machine code the heap would be exact, but an hour of play would take too long.
  launchOptions: { ...launchOptions, args: [...launchOptions.args, '--enable-precise-memory-info'] },
});

/** The mean milliseconds of JavaScript in a frame. Draw calls are counted and not executed. */
function timeFrames(page, frameSource) {
  return page.evaluate(async (source) => {
    const frame = new Function(source);
    const gl = document.querySelector('canvas').getContext('webgl2');
    let calls = 0;
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
      gl[name] = () => calls++;
    // These two are the graphics card's work as well, and software rendering would do it on our cores.
    gl.clear = gl.blitFramebuffer = () => undefined;
    const rounds = [];
    for (let round = 0; round < 7; round++) {
      const began = performance.now();
      calls = 0;
      for (let done = 0; done < 40; done++) frame();
      rounds.push((performance.now() - began) / 40);
      gl.finish();
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    // The first two warm the JIT.
    return { ms: rounds.slice(2).sort((a, b) => a - b)[2], calls: Math.round(calls / 40) };
  }, frameSource);
}

test('JavaScript and draw calls a frame, beside the bare scene', async ({ page, player }) => {
  await page.setContent('<canvas width="1280" height="720"></canvas>');
  await page.addScriptTag({ content: await bundle('test/bench/barePage.ts') });
  await page.evaluate(() => bareReady());
  const bare = await timeFrames(page, 'bareFrame()');
  const rows = { bare: { ms: bare.ms.toFixed(2), calls: bare.calls } };
  for (const [game, route] of Object.entries(ROUTES)) {
    const measure = async (enemies, quality) => {
      await page.goto('about:blank');
      await player.open(route, `clock=manual&quality=${quality}&seed=${enemies + quality.length}`);
      await page.evaluate(`(${CROWDS[game]})(pathguard.state, ${enemies}); pathguard.advance(0)`);
      return timeFrames(page, 'pathguard.advance(1 / 60)');
    };
    const [usual, tenfold, high] = [
      await measure(200, 'low'),
      await measure(2000, 'low'),
      await measure(200, 'high'),
    ];
    rows[game] = {
      ms: usual.ms.toFixed(2),
      'times bare (3)': (usual.ms / bare.ms).toFixed(1),
      calls: usual.calls,
      'ms at 10×': tenfold.ms.toFixed(2),
      'calls at 10×': tenfold.calls,
      'calls on high (100)': high.calls,
    };
  }
  console.table(rows);
});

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

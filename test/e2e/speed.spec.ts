import { takeOverFrames } from '../bench/frameTiming';
import { expect, test } from './fixtures';
import { haveWon } from './progress';

test('the engine, the game and its fonts are all asked for before any script has arrived', async ({
  page,
  player,
}) => {
  const asked = [];
  // A browser opens only six connections, but a request that is held here takes none.
  await page.route(
    /\.(js|woff2)$/,
    (route) => void asked.push(route.request().url().split('/').pop().split('.')[0]),
  );
  await page.goto(`${player.site}#/neon`, { waitUntil: 'commit' });
  await expect
    .poll(() => asked)
    .toEqual(
      expect.arrayContaining([
        'engine',
        'screen',
        'neon',
        'rajdhani-latin-600-normal',
        'rajdhani-latin-700-normal',
      ]),
    );
});

test('no game compiles a shader once it has started, though it builds models as they first appear', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    const { linkProgram } = WebGL2RenderingContext.prototype;
    window.linked = 0;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      window.linked++;
      linkProgram.call(this, program);
    };
  });
  await haveWon(page, 'lumen', 'saltmere-1');
  const counts = () =>
    page.evaluate(() => ({ shaders: window.linked, models: pathguard.scene.geometries.length }));
  let built = 0;
  for (const route of [
    'pathguard',
    'pathguard/meadow-1',
    'neon/docks-1',
    'bastion/greywall-1',
    'lumen/saltmere-1',
    'magnet/1',
  ]) {
    await player.open(route);
    const first = await counts();
    await page.evaluate(async () => {
      await pathguard.autoplay('expert');
      for (let step = 0; step < 12; step++) pathguard.advance(5);
    });
    const later = await counts();
    expect(later.shaders, route).toBe(first.shaders);
    built += later.models - first.models;
  }
  expect(built).toBeGreaterThan(20);
});

test('only medium and high quality are multisampled', async ({ page, player }) => {
  const samples = () =>
    page.evaluate(() => {
      const gl = document.querySelector('#canvas').getContext('webgl2');
      const [pass] = pathguard.scene.postProcesses;
      return pass ? pass.inputTexture.samples : gl.getParameter(gl.SAMPLES);
    });
  await player.open('lumen');
  await page.keyboard.press('o');
  await player.press('menu settings');
  await player.waitOutDoublePress();
  for (const [quality, count] of [
    ['medium', 4],
    ['low', 0],
    ['high', 4],
  ]) {
    await player.press(`quality ${quality}`);
    await expect.poll(() => player.ready().then(samples), quality).toBe(count);
  }
});

test('the battery setting halves the frames drawn at 60 Hz, runs every tick, and is remembered', async ({
  page,
  player,
}) => {
  async function playOneSecond() {
    await player.send({ type: 'startWave' });
    await page.evaluate(takeOverFrames);
    return page.evaluate(() => {
      const read = () => [pathguard.scene.getFrameId(), pathguard.state.data.tick];
      for (let done = 0; done < 30; done++) frame();
      const before = read();
      for (let done = 0; done < 60; done++) frame();
      return read().map((count, index) => count - before[index]);
    });
  }
  await player.open('pathguard', 'quality=low');
  await page.keyboard.press('o');
  await player.press('menu settings');
  await player.waitOutDoublePress();
  await player.press('battery saver');
  await page.goto('about:blank');
  await player.open('pathguard/challenge', 'quality=low');
  const [frames, ticks] = await playOneSecond();
  expect(frames).toBe(30);
  expect(Math.abs(ticks - 60)).toBeLessThanOrEqual(1);
});

test('a toast uploads the whole HUD only as its fades begin and end', async ({ page, player }) => {
  await player.open('pathguard');
  await page.evaluate(takeOverFrames);
  const { wholes, alphas } = await page.evaluate(() => {
    const hud = pathguard.scene.getTextureByName('HUD');
    const toast = hud.getControlByName('toast');
    // The first tip may still be fading in.
    for (let frames = 0; frames < 30; frames++) frame();
    // No tick runs, so nothing else on the HUD changes after this.
    pathguard.send({ type: 'startWave' });
    const seen = { wholes: 0, alphas: [] };
    hud.onEndRenderObservable.add(() => (seen.wholes += toast.alpha > 0 && toast.alpha < 1));
    for (let frames = 0; frames < 240; frames++) {
      frame();
      seen.alphas.push(toast.alpha);
    }
    return seen;
  });
  expect(alphas.filter((alpha) => alpha > 0 && alpha < 1).length).toBeGreaterThan(8);
  expect(wholes).toBe(0);
});

test.describe('without multisampling', () => {
  test.use({ draws: true, viewport: { width: 640, height: 400 } });

  test('a grid line and a range ring, each about a pixel wide, keep their weight as the camera slides', async ({
    page,
    player,
  }) => {
    await player.open('pathguard');
    await player.hover(6, 3);
    await player.settle();
    // The board is turned on this screen, so both lines run down it. Each is read across, in the middle of a cell.
    const places = [await player.point(9, 7.5), await player.point(6, 3 + 3.07)];
    const weights = await page.evaluate((places) => {
      const gl = document.querySelector('#canvas').getContext('webgl2');
      const pixels = new Uint8Array(4 * 7);
      return Array.from({ length: 8 }, () => {
        pathguard.scene.activeCamera.targetScreenOffset.x += 0.005;
        pathguard.advance(0);
        return places.map(({ x, y }) => {
          gl.readPixels(
            Math.round(x) - 3,
            gl.drawingBufferHeight - Math.round(y),
            7,
            1,
            gl.RGBA,
            gl.UNSIGNED_BYTE,
            pixels,
          );
          const row = Array.from({ length: 7 }, (_, at) => pixels[4 * at + 2]);
          return row.reduce((sum, blue) => sum + blue) - 3.5 * (row[0] + row[6]);
        });
      });
    }, places);
    for (const index of places.keys()) {
      const seen = weights.map((row) => row[index]);
      expect(Math.min(...seen), String(seen)).toBeGreaterThan(5);
      expect(Math.min(...seen) / Math.max(...seen), String(seen)).toBeGreaterThan(0.6);
    }
  });
});

import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from './fixtures';

const ROUTES = ['pathguard', 'neon/downtown-normal', 'bastion', 'lumen', 'magnet/5'];

test.use({ viewport: { width: 844, height: 390 } });

async function picture(page) {
  const url = await page.evaluate(
    () => (pathguard.advance(0), document.querySelector('#canvas').toDataURL()),
  );
  return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')).data;
}

function loseContext(page) {
  return page.evaluate(async () => {
    const canvas = document.querySelector('#canvas');
    window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    window.loser.loseContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => setTimeout(resolve)));
  });
}

function restoreContext(page) {
  return page.evaluate(async () => {
    window.loser.restoreContext();
    await new Promise((resolve) => pathguard.scene.getEngine().onContextRestoredObservable.addOnce(resolve));
  });
}

/** Makes the driver refuse every shader whose source has this word. */
function breakShaders(page, word) {
  return page.addInitScript((word) => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.includes(word) ? `${source}\nnot GLSL` : source);
    };
  }, word);
}

test("the game's own error saves the run and offers it as a file", async ({ page, player }) => {
  await player.open('pathguard');
  await player.send({ type: 'build', x: 1, y: 1 });
  await page.evaluate(() => {
    pathguard.state.drainEvents = () => {
      throw new Error('A fault for the test');
    };
  });
  await expect(page.locator('#failure-cause')).toHaveText('A fault for the test');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save the run').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).commands).toHaveLength(1);
  await player.reload();
  await player.expectSummary({ towers: 1 });
  expect(player.faults.splice(0)).toEqual(['A fault for the test']);
});

test("another script's error or rejection leaves the game running", async ({ page, player }) => {
  await player.open('pathguard');
  await page.addScriptTag({ content: 'Promise.reject(new Error("Rejected")); throw new Error("Thrown");' });
  await expect.poll(() => player.faults.toSorted()).toEqual(['Rejected', 'Thrown']);
  player.faults.length = 0;
  await player.click(1, 1);
  await player.expectSummary({ towers: 1 });
  await expect(page.locator('#failure')).toBeHidden();
});

test('a game that is left for over two minutes while its shaders compile still starts', async ({
  page,
  player,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const COMPLETION_STATUS = 0x91b1;
    const { prototype } = WebGL2RenderingContext;
    const { getExtension, getProgramParameter } = prototype;
    Object.assign(window, { compiling: true, polls: 0 });
    prototype.getExtension = function (name) {
      return name === 'KHR_parallel_shader_compile'
        ? { COMPLETION_STATUS_KHR: COMPLETION_STATUS }
        : getExtension.call(this, name);
    };
    prototype.getProgramParameter = function (program, name) {
      if (name !== COMPLETION_STATUS) return getProgramParameter.call(this, program, name);
      window.polls++;
      return !window.compiling;
    };
  });
  await page.goto(`${player.site}?debug&clock=manual&quality=low#/lumen`);
  await expect.poll(() => page.evaluate(() => window.polls)).toBeGreaterThan(20);
  // As on a phone that is put away, the time passes and no timer fires meanwhile.
  await page.clock.fastForward(150_000);
  await page.evaluate(() => (window.compiling = false));
  await player.ready();
  expect(await player.drawCalls()).toBeGreaterThan(2);
  await expect(page.locator('#notices')).toBeEmpty();
});

test('a shader that only high quality needs fails with a notice, and the game goes on', async ({
  page,
  player,
}) => {
  await breakShaders(page, 'fragment:glowMapMerge');
  await player.open('pathguard', 'clock=manual&quality=high');
  await expect(page.locator('#notices')).toContainText('goes on at a lower quality');
  await player.click(3, 3);
  await player.expectSummary({ towers: 1 });
  expect(await player.drawCalls()).toBeGreaterThan(5);
  expect(player.faults.splice(0).join()).toContain('Unable to compile effect');
});

test('a shader that every quality needs fails with a message, and other games still open', async ({
  page,
  player,
}) => {
  await breakShaders(page, 'moonlight');
  await page.goto(`${player.site}?debug&clock=manual&quality=low#/lumen`);
  await expect(page.locator('#failure-cause')).toContainText('could not compile one of this game’s shaders');
  await player.open('pathguard');
  await player.click(1, 1);
  await player.expectSummary({ towers: 1 });
  expect(player.faults.splice(0).join()).toContain('Unable to compile effect');
});

test('a context that stays lost gets a message, and the game returns if it does', async ({
  page,
  player,
}) => {
  await player.open('pathguard');
  await player.send({ type: 'build', x: 1, y: 1 });
  await loseContext(page);
  await expect(page.locator('#failure-cause')).toContainText('Your run is saved');
  await restoreContext(page);
  await expect(page.locator('#canvas')).toBeVisible();
  await player.ready();
  await player.expectSummary({ towers: 1 });
});

test('a browser that is too old is told which ones work', async ({ page, player }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto(`${player.site}#/pathguard`);
  await expect(page.locator('#failure-cause')).toBeVisible();
  const [browsers] = /Chrome or Edge \d+, Safari [\d.]+ or Firefox \d+/.exec(
    await page.locator('#failure-cause').textContent(),
  );
  expect(readFileSync('README.md', 'utf8').replaceAll(/\s+/g, ' ')).toContain(browsers);
});

test('Magnet Mayhem plays without navigator.userActivation', async ({ page, player }) => {
  await page.addInitScript(() => delete Navigator.prototype.userActivation);
  await player.open('magnet/1');
  await page.keyboard.press('Space');
  await page.evaluate(() => pathguard.autoplay('expert'));
  await player.advanceUntil(() => false);
  await player.expectText('results heading', 'CLEAR');
});

test.describe('in pixels', () => {
  test.use({ draws: true });

  for (const route of ROUTES) {
    test(`${route}: a GPU reset pauses the game, and the same picture returns, with no pixel read back`, async ({
      page,
      player,
    }) => {
      await page.addInitScript(() => {
        // A browser that resists fingerprinting answers with noise.
        for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
          prototype.getImageData = () => console.error('Pixels were read back');
        window.onGpu = [];
        for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
          const { getContext } = prototype;
          prototype.getContext = function (kind, options) {
            const context = getContext.call(this, kind, options);
            if (kind === '2d' && !context.getContextAttributes().willReadFrequently)
              window.onGpu.push(context);
            return context;
          };
        }
      });
      await player.open(route, 'quality=low&clock=manual&seed=3');
      await page.evaluate(() => pathguard.autoplay('expert'));
      await player.advance(route === 'magnet/5' ? 1 : 9);
      await page.keyboard.press('p');
      await player.settle();
      const before = await picture(page);
      await page.keyboard.press('p');
      await loseContext(page);
      await page.evaluate(() => {
        for (const context of new Set(window.onGpu)) {
          context.reset();
          context.canvas.dispatchEvent(new Event('contextrestored'));
        }
      });
      await restoreContext(page);
      await player.settle();
      // A canvas that is painted again may round a few pixels the other way.
      const changed = (await picture(page)).filter((value, index) => Math.abs(value - before[index]) > 1);
      expect(changed.length).toBe(0);
    });
  }
});

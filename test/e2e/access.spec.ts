import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

test.use({ viewport: { width: 844, height: 390 } });

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const speech = (page) => page.locator('#speech');

test('by keyboard alone: the launcher, a board cursor in each game, the HUD and the menus, all spoken', async ({
  page,
  player,
}) => {
  await player.open('', 'clock=manual&quality=low&seed=3');
  await type(page, 'Tab', 'Enter');
  await player.ready();
  await type(page, 'ArrowDown', 'ArrowDown', 'ArrowLeft');
  expect(await player.instances('hover tile, buildable')).toMatchObject([{ x: -0.5, z: -1.5 }]);
  await type(page, 'Enter');
  await expect(speech(page)).toContainText('Tower built');
  await type(page, 'Tab');
  await expect(speech(page)).toHaveText('Auto. off');
  expect(await player.rect('auto start focus')).toBeDefined();
  await type(page, 'Escape', 'o', ...Array(6).fill('Tab'), 'Enter', 'Tab', 'Tab');
  await expect(speech(page)).toHaveText('quieter');
  await type(page, 'Enter');
  expect(await page.evaluate(() => JSON.parse(localStorage['pathguard.settings']).volume)).toBe(0.7);

  await player.open('neon', 'clock=manual&quality=low&seed=3');
  await type(page, 'Enter', 'Digit1', 'ArrowRight', 'ArrowRight', 'Enter', 'Enter', 'u');
  await player.expectSummary({ towers: 1, credits: 140 });

  await player.open('bastion', 'clock=manual&quality=low&seed=3');
  await type(page, 'Enter', 'Digit3', 'ArrowUp', 'Enter');
  await player.expectSummary({ hand: 2 });
  await player.advance(60);
  await expect(speech(page)).toContainText('take a card');
  await type(page, 'Enter');
  await player.expectSummary({ wave: 2, deck: 8 });

  await player.open('lumen', 'clock=manual&quality=low&seed=3');
  await type(page, 'ArrowDown', 'ArrowDown', 'Enter', 'Enter');
  await player.expectSummary({ fixtures: 1, spareSlots: 1 });
});

test('a gamepad drives the same focus and cursor', async ({ page, player }) => {
  await player.open('');
  await page.evaluate(() => {
    window.pad = {
      id: 'Test pad',
      mapping: 'standard',
      index: 0,
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      axes: [0, 0],
    };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: window.pad }));
  });
  const press = (...buttons) =>
    page.evaluate(async (buttons) => {
      for (const index of buttons) {
        for (const pressed of [true, false]) {
          if (index === 'lean') window.pad.axes[1] = Number(pressed);
          else window.pad.buttons[index].pressed = pressed;
          await new Promise(requestAnimationFrame);
        }
      }
    }, buttons);
  const [A, B, X, START, DOWN] = [0, 1, 2, 9, 13];
  await press(DOWN, A);
  await player.ready();
  await press(DOWN, 'lean', A, X);
  await player.expectSummary({ towers: 1, waveActive: true });
  await press(START);
  await player.expectText('menu title', 'Menu');
  await press(B);
  expect(await player.rect('menu title')).toBeUndefined();
});

test('the interface scales to 150%, and picking stays exact through a new pixel ratio, a rotation and a notch', async ({
  page,
  player,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await page.setViewportSize({ width: 1000, height: 560 });
  await player.open('pathguard');
  for (const name of ['menu', 'menu settings', 'size 150']) await player.press(name);
  await expect.poll(async () => (await player.rect('size 150')).height).toBe(44 * 1.5);
  await type(page, 'Escape', 'Escape');
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    width: 400,
    height: 700,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 40, bottom: 20 } });
  await expect
    .poll(() => page.evaluate(() => pathguard.scene.getTextureByName('HUD').getSize()))
    .toMatchObject({ width: 800, height: 1280 });
  await player.ready();
  expect((await player.rect('stats')).y).toBeGreaterThan(40);
  await player.click(13, 9);
  await expect.poll(() => page.evaluate(() => pathguard.state.data.towers)).toMatchObject([{ x: 13, y: 9 }]);
});

test("the system's reduced motion removes the debris", async ({ page, player }) => {
  const chipsAfterBuilding = (x) =>
    page.evaluate((x) => {
      pathguard.send({ type: 'build', x, y: 8 });
      pathguard.advance(0);
      return pathguard.scene.getMeshByName('chips').thinInstanceCount;
    }, x);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open('pathguard');
  expect(await chipsAfterBuilding(1)).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await chipsAfterBuilding(2)).toBeGreaterThan(0);
});

test.describe('in pixels', () => {
  test.use({ draws: true });

  for (const route of ['pathguard', 'neon/downtown-normal', 'bastion', 'lumen', 'magnet/5']) {
    test(`${route}: a lost WebGL context pauses the game, and the same picture returns with it`, async ({
      page,
      player,
    }) => {
      const picture = () =>
        page.evaluate(() => (pathguard.advance(0), document.querySelector('#canvas').toDataURL()));
      await player.open(route, 'quality=low');
      await page.evaluate(() => pathguard.autoplay('expert'));
      await player.advance(4);
      await type(page, 'p');
      await player.settle();
      const before = await picture();
      await type(page, 'p');
      await page.evaluate(async () => {
        const canvas = document.querySelector('#canvas');
        const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        extension.loseContext();
        await new Promise((resolve) =>
          canvas.addEventListener('webglcontextlost', () => setTimeout(resolve)),
        );
        extension.restoreContext();
        await new Promise((resolve) =>
          pathguard.scene.getEngine().onContextRestoredObservable.addOnce(resolve),
        );
      });
      await player.settle();
      const { tick } = await player.summary();
      // A few ticks have passed, so it is alike and not the same. A missing HUD, texture or batch would shrink it far more.
      expect((await picture()).length / before.length).toBeCloseTo(1, 1);
      await type(page, 'p');
      await expect.poll(async () => (await player.summary()).tick).toBeGreaterThan(tick);
    });
  }
});

test('an unexpected error saves the run and offers it as a file', async ({ page, player }) => {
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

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
  await type(page, 'Tab', 'Tab', 'Tab', 'Enter');
  await player.ready();
  await type(page, 'ArrowDown', 'ArrowDown', 'ArrowLeft');
  expect(await player.instances('hover tile, buildable')).toMatchObject([{ x: -0.5, z: -1.5 }]);
  await type(page, 'Enter');
  await expect(speech(page)).toContainText('Tower built');
  await type(page, 'Tab');
  await expect(speech(page)).toHaveText('Auto. off');
  expect(await player.rect('auto start focus')).toBeDefined();
  await type(page, 'Escape', 'o', ...Array(6).fill('Tab'), 'Enter', 'Tab', 'Tab');
  await expect(speech(page)).toHaveText('Quieter');
  await type(page, 'Enter');
  expect(await page.evaluate(() => JSON.parse(localStorage['pathguard.settings']).volume)).toBe(0.7);

  await player.open('neon', 'clock=manual&quality=low&seed=3');
  await player.waitOutDoublePress();
  await type(page, 'Enter', 'Digit1', 'ArrowRight', 'ArrowRight', 'Enter', 'Enter', 'u');
  await player.expectSummary({ towers: 1, credits: 140 });

  await player.open('bastion', 'clock=manual&quality=low&seed=3');
  await player.waitOutDoublePress();
  await type(page, 'Enter', 'Digit3', 'ArrowUp', 'Enter');
  await player.expectSummary({ hand: 2 });
  await player.advance(60);
  await expect(speech(page)).toContainText('take a card');
  await type(page, 'Enter');
  await player.expectSummary({ wave: 2, deck: 8 });

  await player.open('lumen', 'clock=manual&quality=low&seed=3');
  await player.waitOutDoublePress();
  await type(page, 'ArrowDown', 'ArrowDown', 'Enter', 'Enter');
  await player.expectSummary({ fixtures: 1, spareSlots: 1 });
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

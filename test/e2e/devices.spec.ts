import { expect, PHONE, test } from './fixtures';
import { connectPad, PAD } from './gamepad';

const { A, B, X, START, DOWN, RIGHT } = PAD;

test.use({ viewport: { width: 844, height: 390 } });

/** Presses the key at a position, on a layout where it types `key`. */
async function pressOnLayout(page, code, key, shift = false) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'])
    await devtools.send('Input.dispatchKeyEvent', { type, code, key, modifiers: shift ? 8 : 0 });
}

const cursorX = async (player) =>
  [
    ...(await player.instances('hover tile, buildable')),
    ...(await player.instances('hover tile, refused')),
  ][0]?.x;

test('a gamepad drives the same focus and cursor as the keyboard', async ({ page, player }) => {
  await player.open('');
  const pad = await connectPad(page);
  await pad.press(DOWN);
  await expect(page.locator('#open-daily')).toBeFocused();
  await page.focus('#campaign-pathguard');
  await pad.press(DOWN, A);
  await player.ready();
  await pad.press(DOWN);
  await pad.lean(0, 1, 0, 0);
  await pad.lean(0, 0, 0, 0);
  await pad.press(A, X);
  await player.expectSummary({ towers: 1, waveActive: true });
  await pad.press(START);
  await player.expectText('menu title', 'Menu');
  await pad.press(B);
  expect(await player.rect('menu title')).toBeUndefined();
});

test('a held arrow or direction button repeats, and pedals at rest press nothing', async ({
  page,
  player,
}) => {
  await player.open('pathguard');
  await connectPad(page, { mapping: '', axes: [-1, -1, -1, -1] });
  await player.framesDrawnIn(10);
  expect(await cursorX(player)).toBeUndefined();

  for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down('ArrowLeft');
  await page.keyboard.up('ArrowLeft');
  expect(await cursorX(player)).toBe(-6.5);
  await (await connectPad(page)).set(RIGHT, true);
  await expect.poll(() => cursorX(player)).toBe(6.5);
});

test('the left stick moves the magnet by degrees, and the right stick turns the camera', async ({
  page,
  player,
}) => {
  await player.open('magnet/1');
  const pad = await connectPad(page);
  await pad.set(X, true);
  async function cellsMoved(lean) {
    const magnetX = () => page.evaluate(() => pathguard.state.data.magnet.x);
    const from = await magnetX();
    await pad.lean(lean, 0, 0, 0);
    await player.advance(0.2);
    return (await magnetX()) - from;
  }
  // Past its dead zone of 0.18, a lean of 0.59 is half way. At full lean the magnet covers 4.5 cells a second.
  expect([await cellsMoved(0.1), await cellsMoved(0.59), await cellsMoved(-1)]).toEqual(
    [0, 0.45, -0.9].map((cells) => expect.closeTo(cells, 1)),
  );
  await pad.set(X, false);
  await pad.lean(0, 0, 0, 0);

  await player.open('pathguard');
  const { alpha } = await player.camera();
  await pad.lean(0, 0, 1, 0);
  await player.framesDrawnIn(10);
  await pad.lean(0, 0, 0, 0);
  expect((await player.camera()).alpha).not.toBeCloseTo(alpha, 1);
});

test('a trackpad pinch zooms as far as the fingers spread', async ({ page, player }) => {
  await player.open('pathguard');
  const home = await player.camera();
  const devtools = await page.context().newCDPSession(page);
  const pinch = { x: 420, y: 200, scaleFactor: 1.6, gestureSourceType: 'mouse' };
  await devtools.send('Input.synthesizePinchGesture', pinch);
  expect(home.radius / (await player.camera()).radius).toBeCloseTo(1.6, 1);
});

test('on AZERTY, Z only moves, Shift+Z rewinds, and the minus key zooms out', async ({ page, player }) => {
  await player.open('pathguard');
  const home = await player.camera();
  await pressOnLayout(page, 'Digit6', '-');
  expect((await player.camera()).radius).toBeGreaterThan(home.radius);

  await player.open('magnet/1');
  await page.keyboard.press('Space');
  await player.advance(2);
  await pressOnLayout(page, 'KeyW', 'z');
  await expect(page.locator('#notices')).toContainText('Press Shift+Z');
  await expect(page.locator('#replay')).toBeHidden();
  await pressOnLayout(page, 'KeyW', 'Z', true);
  await expect(page.locator('#replay')).toBeVisible();
});

test('Space presses the button that has the focus, and a chosen card gives the arrows back', async ({
  page,
  player,
}) => {
  const tabTo = (name) =>
    expect(async () => {
      await page.keyboard.press('Tab');
      await player.ready();
      expect(await player.rect(`${name} focus`)).toBeDefined();
    }).toPass({ intervals: [0], timeout: 30_000 });
  await player.open('pathguard');
  await tabTo('menu');
  await page.keyboard.press('Space');
  await player.expectText('menu title', 'Menu');
  await player.expectSummary({ waveActive: false });

  await player.open('neon/downtown-normal');
  await tabTo('card blaster');
  await page.keyboard.press('Enter');
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await player.expectSummary({ towers: 1 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  const wordsOnScreen = (page) =>
    page.evaluate(() =>
      pathguard.scene
        .getTextureByName('HUD')
        .getDescendants(false, ({ text, name }) => text && pathguard.controlRect(name))
        .map(({ text }) => text)
        .join('\n'),
    );

  test('prompts name keys only once a key has been used', async ({ page, player }) => {
    await player.open('magnet');
    await player.tap('help');
    await player.ready();
    expect(await wordsOnScreen(page)).not.toMatch(/WASD|Space|Arrow/i);
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => wordsOnScreen(page)).toMatch(/Space/i);

    await player.open('pathguard');
    await player.tap('start wave');
    for (let wave = 0; wave < 8; wave++) {
      await player.advance(60);
      await player.send({ type: 'startWave' });
    }
    await player.expectSummary({ outcome: 'lost' });
    await expect.poll(() => wordsOnScreen(page)).toMatch(/Game Over/i);
    expect(await wordsOnScreen(page)).not.toMatch(/Press R/);
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => wordsOnScreen(page)).toMatch(/Press R/);
  });
});

import { expect, PHONE, test } from './fixtures';

const SIZES = [
  [1920, 1080],
  [1280, 720],
  [844, 390],
  [390, 844],
];

test('at each screen size every cell is in view, clear of the HUD, and the corners can be built on', async ({
  page,
  player,
}) => {
  await player.open('pathguard');
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(() => document.querySelector('canvas').width)).toBe(width);
    await page.keyboard.press('r');
    await player.ready();
    const hidden = await page.evaluate(() => {
      const panels = pathguard.scene
        .getTextureByName('HUD')
        .getDescendants(false, (control) => control.isPointerBlocker)
        .map(({ name }) => pathguard.controlRect(name))
        .filter(Boolean);
      const within = (p, r) => p.x >= r.x && p.y >= r.y && p.x <= r.x + r.width && p.y <= r.y + r.height;
      const screen = { x: 0, y: 0, width: innerWidth, height: innerHeight };
      const corners = Array.from({ length: 15 * 11 }, (_, i) =>
        pathguard.screenPoint((i % 15) - 0.5, Math.floor(i / 15) - 0.5),
      );
      return {
        panels: panels.length > 10,
        corners: corners.filter((p) => !within(p, screen) || panels.some((r) => within(p, r))),
      };
    });
    expect(hidden).toEqual({ panels: true, corners: [] });
    await player.click(0, 0);
    await player.click(13, 9);
    await player.expectSummary({ towers: 2 });
    expect(await player.instances('tower bases')).toMatchObject([
      { x: -6.5, z: 4.5 },
      { x: 6.5, z: -4.5 },
    ]);
  }
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 2 });

  test('fingers orbit, pinch and pan without building, and taps build and press buttons', async ({
    page,
    player,
  }) => {
    await player.open('pathguard');
    const home = await player.camera();
    const { x, y } = await player.point(6, 7);
    await player.touch([[{ x, y }], [{ x: x + 60, y }]]);
    await player.touch([
      [
        { x, y },
        { x, y: y + 40 },
      ],
      [
        { x: x + 50, y: y - 20 },
        { x: x + 50, y: y + 60 },
      ],
    ]);
    const moved = await player.camera();
    expect(moved.alpha).not.toBeCloseTo(home.alpha, 1);
    expect(moved.radius / home.radius).toBeCloseTo(0.5, 1);
    expect(Math.hypot(moved.x, moved.z)).toBeGreaterThan(0.5);
    await player.expectSummary({ coins: 50 });

    await player.tap('frame');
    expect(await player.camera()).toEqual(home);
    await page.touchscreen.tap(x, y);
    await player.tap('start wave');
    await player.expectSummary({ towers: 1, waveActive: true });
    expect(await player.instances('tower bases')).toMatchObject([{ x: -0.5, z: -2.5 }]);
    await player.tap('restart');
    await player.expectSummary({ towers: 0, waveActive: false });
  });

  test('the first frame has the whole HUD, though nothing has changed since', async ({ page, player }) => {
    await player.open('bastion');
    const opacity = await page.evaluate(() => {
      const { x, y } = pathguard.controlRect('start');
      const hud = pathguard.scene.getTextureByName('HUD').getContext();
      return hud.getImageData(2 * x + 40, 2 * y + 40, 1, 1).data[3];
    });
    expect(opacity).toBe(255);
  });

  test('low quality draws the board smaller and the HUD at every device pixel', async ({ page, player }) => {
    await player.open('pathguard');
    const widths = await page.evaluate(() => ({
      canvas: document.querySelector('canvas').width,
      hud: pathguard.scene.getTextureByName('HUD').getSize().width,
      board: pathguard.scene.postProcesses[0].width,
      hudIsScaledWithBoard: pathguard.scene.layers[0].applyPostProcess,
    }));
    // A million pixels at this shape are 679 across.
    expect(widths).toEqual({ canvas: 780, hud: 780, board: 679, hudIsScaledWithBoard: false });
  });
});

import { expect, PHONE, test } from './fixtures';

const tower = (page) => page.evaluate(() => pathguard.state.data.towers[0]);

test.use({ viewport: { width: 844, height: 390 } });

test('by mouse and keys: choose a track, build, upgrade, retarget, sell, lose and restart', async ({
  page,
  player,
}) => {
  await player.open('neon');
  for (const name of ['track coil', 'difficulty hard', 'track downtown', 'deploy', 'card blaster'])
    await player.press(name);
  await expect(page).toHaveURL(/#\/neon\/downtown-hard$/);
  await player.hover(3, 2);
  expect(await player.instances('range rings')).toMatchObject([{ width: expect.closeTo(2.8) }]);
  expect(await player.instances('blaster heads')).toHaveLength(1);
  await player.hover(3, 1);
  expect(await player.instances('cursor, refused')).toHaveLength(1);

  // Neither a drag nor a press on the HUD builds, and a right drag does not cancel.
  await player.drag(await player.point(4, 2), 12, 0);
  await player.drag(await player.point(4, 2), 12, 0, 'right');
  await player.press('top bar');
  await player.click(3, 2);
  await player.expectSummary({ towers: 1, credits: 200 });
  await page.mouse.click(400, 200, { button: 'right' });
  await player.click(4, 2);
  await player.click(3, 2);
  await player.expectText('stat 1 next', '31');
  expect((await player.instances('range rings')).map(({ width }) => width)).toEqual([
    expect.closeTo(2.8),
    expect.closeTo(3),
  ]);

  const upgrade = await player.centreOf('upgrade');
  for (let click = 0; click < 5; click++) await page.mouse.click(upgrade.x, upgrade.y);
  await player.press('target');
  expect(await tower(page)).toMatchObject({ tier: 2, targeting: 'first' });
  expect(await player.instances('tower segments')).toHaveLength(3);
  await page.keyboard.press('Space');
  await player.advance(1);
  await player.press('sell');
  await player.expectSummary({
    towers: 0,
    credits: 30 + 154 + 4 * (await page.evaluate(() => pathguard.state.data.kills)),
  });

  // Escape cancels first, and pauses only when there is nothing to cancel.
  await page.keyboard.press('Digit6');
  await page.keyboard.press('Escape');
  await player.expectText('start wave text', 'Wave 1');
  await page.keyboard.press('Escape');
  await player.expectText('start wave text', 'Resume');
  for (const wave of [1, 2, 3]) {
    await player.advance(60);
    if (wave < 3) await page.keyboard.press('Space');
  }
  await player.expectText('ending title', 'Game Over');
  expect(await player.rect('preview count 1')).toBeUndefined();
  await player.press('play again');
  await player.expectSummary({ tick: 0, lives: 20, credits: 250 });
  await player.expectText('preview count 1', '10');
  await player.open('neon');
  await player.press('difficulty hard');
  await player.expectText('downtown best', 'Cleared wave 1');
});

test('wave 20 stays within the draw call budget, Ice tints enemies blue, and the siege ends in Victory', async ({
  page,
  player,
}) => {
  await player.open('neon/downtown-easy', 'clock=manual&quality=low&seed=1');
  await page.evaluate(() => pathguard.autoplay('expert'));
  await player.advanceUntil(({ wave, waveActive }) => wave === 20 && waveActive);
  await player.advance(8);
  const usual = await player.drawCalls();
  await page.evaluate(() => {
    const { enemies } = pathguard.state.data;
    const kinds = Object.keys(pathguard.state.setup.tuning.enemies);
    const crowd = Array.from({ length: 2000 }, (_, index) => ({
      ...enemies[0],
      kind: kinds[index % 7],
      distance: index / 60,
      slow: index % 2 ? 0.4 : 0,
    }));
    window.honest = enemies.splice(0, Infinity, ...crowd);
  });
  const crowded = await player.drawCalls();
  console.log(`${usual} draw calls in wave 20, and ${crowded} with 2,000 enemies of every kind`);
  expect(usual).toBeGreaterThan(15);
  expect(crowded).toBeLessThanOrEqual(50);
  // The shader reads an instance's blue as frost.
  const frosted = (await player.instances('tank hulls')).map(({ color }) => color[2]);
  expect([0, 1].map((frost) => frosted.filter((own) => own === frost).length)).toEqual([143, 143]);
  await page.evaluate(() => pathguard.state.data.enemies.splice(0, Infinity, ...window.honest).length);
  await player.advance(200);
  await player.expectText('ending title', 'Victory');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first tap shows the ghost and the second builds', async ({ page, player }) => {
    await player.open('neon/downtown-normal');
    await player.tap('card ice');
    const { x, y } = await player.point(3, 2);
    await page.touchscreen.tap(x, y);
    expect(await player.instances('ice heads')).toHaveLength(1);
    await player.expectSummary({ towers: 0 });
    await page.touchscreen.tap(x, y);
    await player.expectSummary({ towers: 1, credits: 170 });
    await player.tap('preview');
    await player.expectText('intel name 1', '10 × Drone');
  });
});

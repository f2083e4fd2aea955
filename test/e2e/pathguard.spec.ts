import { expect, test } from './fixtures';

const HUD = ['wave', 'coins', 'lives', 'alive'];
const readHud = async (player) => (await Promise.all(HUD.map((name) => player.text(name)))).join(' ');

test('from the launcher to game over and a restart, with real input', async ({ page, player }) => {
  await player.open('');
  await page.getByRole('link', { name: /Classic/ }).click();
  await player.ready();
  expect(await readHud(player)).toBe('1 50 20 0');
  await player.expectText('toast title', 'Click a dark cell to build (25)');

  await player.click(4, 3);
  await player.expectText('toast title', 'on the path');
  await page.mouse.click(500, 60);
  await player.expectText('toast title', 'Out of bounds');
  await player.click(3, 3);
  await player.expectText('toast title', 'Tower built');
  await player.click(3, 3);
  await player.expectText('toast title', 'occupied');
  await player.click(5, 4);
  await player.click(6, 4);
  await player.expectText('toast title', 'Not enough coins');
  expect(await player.instances('tower bases')).toMatchObject([
    { x: -3.5, z: 1.5 },
    { x: -1.5, z: 0.5 },
  ]);

  await player.expectText('start wave caption', 'Next: 7 enemies');
  await page.keyboard.press('Space');
  await player.expectText('toast title', 'Wave 1 started');
  await player.advance(30);
  await player.expectText('toast title', 'Wave 1 cleared');
  expect(await player.text('toast detail')).toBe('Press Space to start wave 2');
  expect(await readHud(player)).toBe('2 45 20 0');

  while ((await player.summary()).outcome === 'playing') {
    await player.press('start wave');
    await player.advance(40);
  }
  await player.expectText('game over title', 'GAME OVER');
  expect(await player.text('game over prompt')).toBe('Press R to restart.');
  const { wave } = await player.summary();
  await player.click(0, 8);
  await player.expectText('toast title', 'Game over');

  await page.keyboard.press('r');
  await expect.poll(() => readHud(player)).toBe('1 50 20 0');
  for (const name of ['tower bases', 'tower heads', 'enemies', 'shots'])
    expect(await player.instances(name)).toEqual([]);
  expect(await player.rect('game over')).toBeUndefined();

  await player.reload();
  expect(await player.text('mode classic caption')).toBe(`Best: ${wave}`);
});

test('the hover tile is green with a plus or red with a cross, inside a ring of the true range', async ({
  player,
}) => {
  await player.open('pathguard');
  const tiles = async () => ({
    plus: await player.instances('hover tile, buildable'),
    cross: await player.instances('hover tile, refused'),
  });
  await player.hover(6, 3);
  const free = await tiles();
  expect(free).toMatchObject({ plus: [{ x: -0.5, z: 1.5 }], cross: [] });
  expect(free.plus[0].color[1]).toBeGreaterThan(2 * free.plus[0].color[0]);
  expect(await player.instances('rings')).toMatchObject([{ x: -0.5, z: 1.5, width: expect.closeTo(3.1, 5) }]);

  await player.send({ type: 'build', x: 0, y: 0 }, { type: 'build', x: 1, y: 0 });
  const unaffordable = await tiles();
  expect(unaffordable).toMatchObject({ plus: [], cross: [{ x: -0.5, z: 1.5 }] });
  expect(unaffordable.cross[0].color[0]).toBeGreaterThan(2 * unaffordable.cross[0].color[1]);
});

test('a head turns to its target, and a hit enemy flashes red and recovers', async ({ page, player }) => {
  await player.open('pathguard');
  await player.send({ type: 'build', x: 2, y: 3 }, { type: 'startWave' });
  // 2.24 cells less the 0.3 of reach take 13 ticks, and the flash lasts 6.
  await player.advance(15 / 60);
  const [{ color: struck }] = await player.instances('enemies');
  expect(struck[1]).toBeLessThan(0.3);
  await player.advance(8 / 60);
  const [{ color: gold, x, z }] = await player.instances('enemies');
  expect(gold[1]).toBeGreaterThan(0.7);
  await page.keyboard.press('p');
  await player.settle();
  const [head] = await player.instances('tower heads');
  expect(head.yaw).toBeCloseTo(Math.atan2(x - head.x, z - head.z), 2);
});

test('a tower rises at the first click, and is paid for at the next key', async ({ page, player }) => {
  await player.open('pathguard');
  // Looks in the instant after the release, since a slow frame could outlast the 300 ms.
  await page.evaluate(() =>
    addEventListener('pointerup', () => {
      pathguard.advance(0);
      const look = () => [
        pathguard.scene.getMeshByName('tower bases').thinInstanceCount,
        pathguard.state.summary().coins,
      ];
      window.looks = [look()];
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'q', code: 'KeyQ', bubbles: true }));
      window.looks.push(look());
    }),
  );
  await player.click(6, 7);
  expect(await page.evaluate(() => window.looks)).toEqual([
    [1, 50],
    [1, 25],
  ]);
});

test('the camera orbits, pans, zooms and frames, cannot lose the board, and never builds', async ({
  page,
  player,
}) => {
  await player.open('pathguard');
  const home = await player.camera();
  const free = await player.point(6, 8);

  await player.drag(free, 120, -400);
  const turned = await player.camera();
  expect(Math.abs(turned.alpha - home.alpha)).toBeGreaterThan(0.3);
  expect(turned.beta).toBeGreaterThan(home.beta);
  await page.mouse.move(500, 300);
  await page.mouse.wheel(0, -9000);
  await player.drag({ x: 900, y: 300 }, -800, 200, 'right');
  await player.drag({ x: 900, y: 300 }, -800, 200, 'right');
  await player.drag({ x: 900, y: 300 }, -800, 200, 'right');
  const lost = await player.camera();
  expect(lost.radius).toBeLessThan(home.radius / 2);
  expect(lost.eyeHeight).toBeGreaterThan(0.8);
  expect(Math.hypot(lost.x, lost.z)).toBeGreaterThan(3);
  expect([Math.abs(lost.x) < 7, Math.abs(lost.z) < 5]).toEqual([true, true]);

  await page.keyboard.press('f');
  expect(await player.camera()).toEqual(home);
  await page.mouse.move(500, 300);
  await page.mouse.wheel(0, 9000);
  expect((await player.camera()).radius / home.radius).toBeCloseTo(1.7);
  await player.doubleClick(await player.point(6, 8));
  expect(await player.camera()).toEqual(home);
  await player.expectSummary({ coins: 50, towers: 0 });
  expect(await player.instances('tower bases')).toEqual([]);
});

test('presses on the HUD never reach the board beneath, and Space presses no button', async ({
  page,
  player,
}) => {
  await player.open('pathguard');
  await page.mouse.move(500, 300);
  await page.mouse.wheel(0, -9000);
  await player.settle();
  for (const name of [
    'stats',
    'mute',
    'speed',
    'auto start',
    'pause',
    'menu',
    'menu settings',
    'motion full',
  ])
    await player.press(name);
  // The scrim closes the settings, and then the menu.
  for (let dialogs = 2; dialogs > 0; dialogs--) {
    await player.ready();
    await page.mouse.click(500, 530);
  }
  await player.settle();
  await player.expectSummary({ coins: 50, towers: 0 });
  expect(await player.rect('settings dialog')).toBeUndefined();

  await player.press('restart');
  await page.keyboard.press('Space');
  await player.advance(1);
  await page.keyboard.press('Control+f');
  await player.expectSummary({ tick: 60, waveActive: true });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('pause stops the real clock but not building, and a hidden tab pauses', async ({ page, player }) => {
  await player.open('pathguard', 'quality=low');
  const tick = async () => (await player.summary()).tick;
  const pausers = [
    () => page.keyboard.press('p'),
    () => page.keyboard.press('Escape'),
    () => player.press('pause'),
  ];
  for (const pause of pausers) {
    await pause();
    await player.expectText('toast title', 'Paused');
    const stopped = await tick();
    await player.framesDrawnIn(3);
    expect(await tick()).toBe(stopped);
    await pause();
    await expect.poll(tick).toBeGreaterThan(stopped);
  }

  await page.keyboard.press('Space');
  await player.setHidden(true);
  const hash = () => page.evaluate(() => pathguard.state.hash());
  const before = await hash();
  expect(await player.framesDrawnIn(30)).toBe(0);
  await player.setHidden(false);
  await player.settle();
  expect(await hash()).toBe(before);
  const stopped = await tick();
  await player.click(6, 7);
  await player.expectSummary({ tick: stopped, towers: 1 });
});

test('Challenge plays the seed’s route, with rising prices and selling', async ({ page, player }) => {
  await page.addInitScript(() => {
    window.Date = class extends Date {
      constructor() {
        super('2027-02-03T23:30:00Z');
      }
    };
  });
  await player.open('pathguard');
  await player.press('mode challenge');
  await expect(page).toHaveURL(/#\/pathguard\/challenge$/);
  await player.click(6, 9);
  await player.expectText('hint 4', 'Click builds (35)');
  await player.expectText('mode name', 'Challenge · 3 Feb');
  const daily = await player.instances('route markers');
  await player.click(6, 9);
  await player.press('sell');
  await player.expectSummary({ coins: 50, towers: 0 });
  await page.keyboard.press('Space');
  await player.click(6, 9);
  await player.expectText('toast title', 'between waves');

  await player.open('pathguard/challenge', 'clock=manual&seed=20270203');
  expect(await player.instances('route markers')).toEqual(daily);
  await player.open('pathguard/challenge', 'clock=manual&seed=5');
  expect(await player.instances('route markers')).not.toEqual(daily);
});

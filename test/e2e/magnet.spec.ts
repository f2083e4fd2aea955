import { expect, PHONE, test } from './fixtures';

const ball = (page) => page.evaluate(() => ({ ...pathguard.state.data.ball }));

/** The screen position that lies this far along the rail from the ball. */
function ahead(page, cells) {
  return page.evaluate((cells) => {
    const { rail, data } = pathguard.state;
    const { x, y } = rail.locate(data.ball.distance + cells, { x: 0, y: 0 });
    return pathguard.screenPoint(x, y);
  }, cells);
}

/** Leads the ball to the hole, moving the held pointer with `moveTo`. */
async function leadHome(page, player, moveTo) {
  for (let step = 0; (await player.summary()).outcome === 'playing'; step++) {
    expect(step).toBeLessThan(60);
    await moveTo(await ahead(page, 1.4));
    await player.advance(0.5);
  }
}

/** Where the ring that is drawn appears on the screen. */
async function ringOnScreen(page, player) {
  const [ring] = await player.instances('magnet ring');
  return page.evaluate(({ x, y, z }) => {
    const point = pathguard.scene.activeCamera.target.clone().set(x, y, z);
    const seen = point.constructor.TransformCoordinates(point, pathguard.scene.getTransformMatrix());
    return { x: ((1 + seen.x) / 2) * innerWidth, y: ((1 - seen.y) / 2) * innerHeight };
  }, ring);
}

test.use({ viewport: { width: 844, height: 390 } });

test('by mouse: from the launcher through the menus to three stars, which a reload keeps', async ({
  page,
  player,
}) => {
  await player.open('');
  await page.getByRole('link', { name: /The ten races/ }).click();
  await player.ready();
  await player.expectText('subtitle', 'Hold to attract • Release to repel');
  for (const name of ['help', 'back', 'levels', 'level 2']) await player.press(name);
  await expect(page).toHaveURL(/#\/magnet\/2$/);
  await player.expectText('level name', 'LEVEL 2 - The Bend');
  await player.expectText('toast title', 'Move your finger to steer around the corner');
  await player.expectSummary({ holding: false, seconds: 0 });

  const start = await ahead(page, 1);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await player.expectText('badge text', '+ ATTRACT');
  await leadHome(page, player, ({ x, y }) => page.mouse.move(x, y));
  await page.mouse.up();
  await player.expectText('results heading', 'LEVEL 2 CLEAR!');
  await player.expectSummary({ stars: 3, pushes: 0 });
  await player.press('next');
  await player.expectSummary({ level: 3, tick: 0 });

  await player.reload();
  for (const name of ['home', 'levels']) await player.press(name);
  await player.expectText('total stars', '3 / 30');
  await page.goBack();
  await player.expectText('subtitle', 'Hold to attract');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('by touch: one finger holds the ring, a second does nothing, and a lost touch does not repel', async ({
    page,
    player,
  }) => {
    await player.open('magnet/1');
    await player.expectText('instruction text', 'Press and HOLD above the ball to pull it up the rail.');
    await player.touch([[await ahead(page, 1)]], 'touchCancel');
    await player.expectSummary({ holding: false, pushes: 0 });

    const finger = await ahead(page, 4);
    await player.touch([[finger]], false);
    await player.fingers('touchStart', [finger, { x: 60, y: 500 }]);
    await player.fingers('touchMove', [finger]);
    await player.advance(2);
    await player.expectSummary({ holding: true, pushes: 0 });
    // The ball has climbed since the finger came down.
    const ring = await ringOnScreen(page, player);
    expect(Math.hypot(ring.x - finger.x, ring.y - finger.y)).toBeLessThan(1);
    const menuOpens = () =>
      document.querySelector('canvas').dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }));
    expect(await page.evaluate(menuOpens)).toBe(false);

    await player.fingers('touchMove', [await ahead(page, -0.7)]);
    await player.fingers('touchEnd', []);
    await player.expectText('badge text', '− REPEL');
    expect((await ball(page)).speed).toBeGreaterThan(2);

    await player.fingers('touchStart', [await ahead(page, 1.4)]);
    await leadHome(page, player, (point) => player.fingers('touchMove', [point]));
    await player.fingers('touchEnd', []);
    await player.expectText('pushes', '1');
    await player.tap('retry');
    await player.expectSummary({ outcome: 'playing', tick: 0 });
  });
});

test('by keyboard alone: from the title, round the bends of the last level left, to the final screen', async ({
  page,
  player,
}) => {
  await player.open('');
  await page.evaluate(() => {
    const levels = Object.fromEntries(
      [1, 3, 4, 5, 6, 7, 8, 9, 10].map((level) => [level, { stars: 2, ticks: 3000, score: 500 }]),
    );
    localStorage['pathguard.best.magnet'] = JSON.stringify({ version: 1, levels });
  });
  await player.reload();
  await player.open('magnet');
  const { keyboard } = page;
  await keyboard.press('Tab');
  await expect.poll(() => player.rect('levels focus')).toBeDefined();
  await keyboard.press('Enter');
  await expect.poll(() => player.rect('level 2 focus')).toBeDefined();
  await player.waitOutDoublePress();
  await keyboard.press('Enter');
  await player.centreOf('pause');
  await player.expectSummary({ level: 2 });

  // The course lies on its side here, so this steers by what is on the screen.
  await keyboard.down('Space');
  for (let step = 0; (await player.summary()).outcome === 'playing'; step++) {
    expect(step).toBeLessThan(80);
    const want = await ahead(page, 1.6);
    const at = await page.evaluate(() =>
      pathguard.screenPoint(pathguard.state.data.magnet.x, pathguard.state.data.magnet.y),
    );
    // A ball that has come to rest just short of the hole needs a finer correction.
    const slack = Math.abs((await ball(page)).speed) < 0.2 ? 3 : 14;
    const keys = Object.entries({
      ArrowLeft: at.x - want.x,
      KeyD: want.x - at.x,
      KeyW: at.y - want.y,
      ArrowDown: want.y - at.y,
    })
      .filter(([, pixels]) => pixels > slack)
      .map(([key]) => key);
    for (const key of keys) await keyboard.down(key);
    await player.advance(0.3);
    for (const key of keys) await keyboard.up(key);
  }
  await keyboard.up('Space');
  const { stars } = await player.summary();
  await player.expectText('next text', 'FINISH');
  await keyboard.press('Enter');
  await player.expectText('completed text', 'All 10 tracks mastered. The magnet is yours!');
  expect(await player.text('completed stars')).toBe(`${18 + stars} / 30`);
  await expect.poll(async () => (await player.instances('confetti')).length).toBeGreaterThan(10);
  await keyboard.press('ArrowRight');
  await keyboard.press('Space');
  await player.expectText('levels heading', 'LEVELS');
});

test('a pause, a lost focus or a hidden tab ends the hold with no repel, and a paused game draws nothing', async ({
  page,
  player,
}) => {
  await player.open('magnet/5', 'quality=low');
  const interruptions = [
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => page.keyboard.press('p'),
  ];
  for (const interrupt of interruptions) {
    await page.mouse.move(400, 200);
    await page.mouse.down();
    await player.expectSummary({ holding: true });
    await interrupt();
    await page.mouse.up();
    await player.expectSummary({ holding: false, pushes: 0 });
  }
  const paused = await player.summary();
  await player.settle();
  expect(await player.framesDrawnIn(60)).toBe(0);
  await page.mouse.click(60, 300);
  expect(await player.summary()).toEqual(paused);

  await player.press('resume');
  await page.keyboard.down('Space');
  await player.expectSummary({ holding: true });
  await player.setHidden(true);
  await player.setHidden(false);
  await page.keyboard.up('Space');
  await player.expectText('paused heading', 'PAUSED');
  await player.expectSummary({ holding: false, pushes: 0 });
});

test('an open gate differs from a shut one by its bar, and the ball turns as it rolls', async ({
  page,
  player,
}) => {
  await player.open('magnet/5');
  // The gate opens as the level begins, and its bar takes a moment to swing up.
  await player.advance(0.2);
  const [open] = await player.instances('gate bars');
  await player.advance(2);
  const [shut] = await player.instances('gate bars');
  expect([open.rise > 0.95, shut.rise]).toEqual([true, expect.closeTo(0)]);
  expect([open.color[1] > open.color[0], shut.color[0] > shut.color[1]]).toEqual([true, true]);

  await player.send({ type: 'press', x: 0, y: 1 });
  await player.advance(0.5);
  const turned = await page.evaluate(
    () => 2 * Math.acos(pathguard.scene.getMeshByName('ball').rotationQuaternion.w),
  );
  // Without slipping: the distance over the radius.
  expect(turned).toBeCloseTo((await ball(page)).distance / 0.27, 1);
});

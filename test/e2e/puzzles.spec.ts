import { expect, PHONE, test } from './fixtures';
import { connectPad, PAD } from './gamepad';
import { haveWon } from './progress';

const dataOf = (page) => page.evaluate(() => pathguard.state.data);
const hashOf = (page) => page.evaluate(() => pathguard.state.hash());

/** Holds the mouse at each board position in turn, until the ball is nearly there. */
async function steer(player, ...stops) {
  for (const [x, y] of stops) {
    await player.hover(x, y);
    await player.page.evaluate(
      ([x, y]) => {
        const { data } = pathguard.state;
        const isNear = () => Math.hypot(data.balls[0].x - x, data.balls[0].y - y) < 0.8;
        for (let step = 0; step < 40 && !isNear(); step++) pathguard.advance(0.1);
      },
      [x, y],
    );
  }
}

test('by mouse: from the title, take the side track, win medals, and then race the author', async ({
  page,
  player,
}) => {
  await player.open('magnet');
  await player.press('campaign');
  await player.waitOutDoublePress();
  await player.press('puzzle 3');
  await expect(page.locator('.notice')).toContainText('locked');
  await player.waitOutDoublePress();
  await player.press('puzzle 1');
  await player.waitOutDoublePress();
  await player.expectText('toast title', 'just ahead of the ball');

  await player.hover(2, 3);
  await page.mouse.down();
  await player.advance(0.8);
  await player.expectText('toast title', 'to one side');
  // The arrows on the junction turn left before the ball does.
  const arrows = await player.instances('arrows');
  expect([arrows.length, (await dataOf(page)).balls[0].x]).toEqual([3, 3]);
  expect(arrows[0].yaw).toBeCloseTo(-Math.PI / 2, 0);
  await steer(player, [2, 3], [-0.2, 3.2], [0, 6.5]);
  expect((await dataOf(page)).pads).toEqual([1]);

  await steer(player, [0.4, 2.8], [2.5, 3], [3, 4.2], [3, 7], [3.6, 9.3], [6.3, 8.6], [6, 5]);
  await page.mouse.up();
  await player.expectText('results heading', 'SOLVED');
  await player.expectSummary({ presses: 1, gems: 0 });
  await player.centreOf('next');
  await player.press('retry');
  await player.waitOutDoublePress();
  await player.click(3, -1);
  await player.advance(0.5);
  await expect.poll(() => player.instances('ghost ball')).toHaveLength(2);

  await player.press('home');
  await player.expectText('total medals', 'of 72');
  await player.open('');
  await expect(page.locator('#campaign-magnet')).toContainText('Continue');
  await page.click('#campaign-magnet');
  await expect(page).toHaveURL(/garden-1$/);
});

test('by keys: three falls bring a hint, which leaves the run alone, and a push from behind clears the gap', async ({
  page,
  player,
}) => {
  const hold = async (key, seconds) => {
    await page.keyboard.down(key);
    await player.advance(seconds);
    await page.keyboard.up(key);
  };
  await player.open('magnet/garden-2');
  await page.keyboard.down('Space');
  // The course is turned a quarter, so the rail runs to the right.
  await hold('ArrowRight', 1.2);
  await player.advance(8);
  await page.keyboard.up('Space');
  await player.advance(2);
  expect((await player.summary()).falls).toBeGreaterThanOrEqual(3);

  const before = await hashOf(page);
  await player.centreOf('hint');
  await page.keyboard.press('i');
  await expect.poll(async () => (await player.instances('magnet ring')).length).toBeGreaterThan(1);
  await page.goBack();
  await expect.poll(() => player.rect('hint dialog')).toBeUndefined();
  expect(await hashOf(page)).toBe(before);

  await page.keyboard.press('r');
  await player.waitOutDoublePress();
  await page.keyboard.down('Space');
  await hold('ArrowRight', 0.4);
  await player.advance(1.6);
  await hold('ArrowLeft', 0.25);
  await page.keyboard.up('Space');
  await player.advance(1.2);
  const { balls, falls } = await dataOf(page);
  expect([falls, balls[0].y > 4.5]).toEqual([0, true]);
});

test('a gamepad opens a puzzle and pushes the red ball', async ({ page, player }) => {
  await haveWon(page, 'magnet', 'garden-8');
  await player.open('magnet/campaign');
  const pad = await connectPad(page);
  await pad.press(PAD.UP, PAD.RIGHT, PAD.A);
  await player.expectText('world heading', 'Two balls');
  await player.open('magnet/bath-1');
  await pad.set(PAD.X, true);
  await player.advance(2);
  expect((await dataOf(page)).balls[1].y).toBeGreaterThan(2.5);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap lands where it is made, a steering finger gets the magnet above it, and a turn and a reload lose nothing', async ({
    page,
    player,
  }) => {
    await player.open('magnet/garden-1');
    const start = await player.point(3, 1);
    await player.touch([[start]], false);
    expect((await dataOf(page)).magnet).toEqual({ x: 3, y: 1 });

    for (let step = 1; step <= 8; step++)
      await player.fingers('touchMove', [{ x: start.x, y: start.y - 20 * step }]);
    await player.advance(0.5);
    const { magnet } = await dataOf(page);
    const ring = await player.point(magnet.x, magnet.y);
    expect(Math.abs(start.y - 160 - 90 - ring.y)).toBeLessThan(4);
    await player.fingers('touchEnd', []);
    await player.advance(0.2);

    const before = await hashOf(page);
    await page.setViewportSize({ width: 844, height: 390 });
    await player.reload();
    expect(await hashOf(page)).toBe(before);
    await player.tap('resume');
    await player.waitOutDoublePress();
    await player.tap('try again');
    await player.expectSummary({ presses: 0 });
  });
});

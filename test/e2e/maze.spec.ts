import { CAMPAIGN_LOADS } from '../bench/crowds';
import { commandsIn, readAuthorRuns } from '../games/pathguard/maze/authorRuns';
import { expect, PHONE, test } from './fixtures';
import { connectPad, PAD } from './gamepad';
import { haveWon } from './progress';

const hash = (page) => page.evaluate(() => pathguard.state.hash());

async function openIsland(player, id) {
  await player.open(`pathguard/${id}`);
  await player.press('to the island');
  await player.waitOutDoublePress();
}

/** The cells where the drawn path's steps begin, in one colour. */
async function drawnPath(player, isWanted) {
  const steps = (await player.instances('path')).filter(({ color }) => isWanted(color));
  return steps.map(({ x, z }) => `${x} ${z}`).sort();
}

test('by mouse: from the launcher, preview a path, build it, be refused a seal, undo, and win the island', async ({
  page,
  player,
}) => {
  await player.open('');
  await page.click('#campaign-pathguard');
  await player.waitOutDoublePress();
  await player.press('island meadow-3');
  await expect(page.locator('.notice')).toContainText('locked');
  await player.waitOutDoublePress();
  await player.press('island meadow-1');
  await player.expectText('problem', 'Every tower is a wall');
  await page.keyboard.press('Enter');
  await player.waitOutDoublePress();

  await player.hover(4, 3);
  await player.expectText('preview text', 'Path +2');
  const previewed = await drawnPath(player, ([red]) => red > 0.8);
  await player.doubleClick(await player.point(4, 3));
  await player.expectSummary({ towers: 1, path: 12 });
  expect([await drawnPath(player, () => true), await player.rect('sell')]).toEqual([previewed, undefined]);
  expect(previewed).toHaveLength(12);

  await player.send(...[0, 1, 2, 4].map((y) => ({ type: 'build', x: 4, y })));
  await player.hover(4, 5);
  await player.expectText('preview text', 'would seal');
  await player.click(4, 5);
  await player.expectText('toast title', 'would seal');
  for (let step = 0; step < 5; step++) await page.keyboard.press('u');
  await player.expectSummary({ towers: 0, coins: 40 });

  for (const turn of readAuthorRuns()['meadow-1']) {
    await player.send(...commandsIn(turn));
    await page.keyboard.press('Space');
    await player.advanceUntil(({ waveActive }) => !waveActive);
    await player.waitOutDoublePress();
  }
  await player.expectText('verdict', 'Nothing got through');
  await player.press('next island');
  await player.expectText('briefing title', 'The Long Lane');
  await player.open('');
  await expect(page.locator('#campaign-pathguard')).toContainText('3 of 54 stars');
  await page.click('#play-pathguard');
  await player.ready();
  expect(await player.summary()).not.toHaveProperty('machines');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two taps build and a double tap on Fuse fuses once, through a turn, a reload and a defeat', async ({
    page,
    player,
  }) => {
    const tapAt = async (x, y) => {
      const point = await player.point(x, y);
      await page.touchscreen.tap(point.x, point.y);
      await player.waitOutDoublePress();
    };
    await openIsland(player, 'meadow-2');
    await tapAt(2, 3);
    await player.expectText('preview text', 'Path +0');
    await player.expectSummary({ towers: 0 });
    await tapAt(2, 3);
    await player.doubleTap(await player.point(3, 3));
    await player.expectSummary({ towers: 2 });

    await page.setViewportSize({ width: 844, height: 390 });
    await player.framesDrawnIn(3);
    await tapAt(4, 3);
    await player.expectText('preview text', 'Lance');
    await tapAt(4, 3);
    await tapAt(3, 3);
    await page.evaluate(() => void (pathguard.state.data.coins += 100));
    await player.doubleTap(await player.centreOf('fuse'));
    await player.expectText('fuse text', 'Upgrade');
    await expect.poll(async () => (await player.instances('lance')).length).toBe(1);
    expect(await page.evaluate(() => pathguard.state.data.machines.map(({ tier }) => tier))).toEqual([0]);
    await page.evaluate(() => void (pathguard.state.data.coins -= 100));

    await player.waitOutDoublePress();
    await player.tap('start wave');
    await player.advance(4);
    const before = await hash(page);
    await player.reload();
    expect([await hash(page), await player.rect('briefing title')]).toEqual([before, undefined]);
    await player.advanceUntil(
      ({ waveActive }) => !waveActive && Boolean(pathguard.send({ type: 'startWave' })),
    );
    await player.expectText('verdict', '× Hopper');
  });
});

test('by gamepad: build a line, fuse it with one trigger, undo with the other, and choose the harder wave', async ({
  page,
  player,
}) => {
  const { A, X, NEXT, RIGHT, TRIGGER } = PAD;
  const LEFT_TRIGGER = TRIGGER - 1;
  await player.open('pathguard/endless', 'clock=manual&quality=low&seed=2');
  const pad = await connectPad(page);
  const press = async (...buttons) => {
    for (const button of buttons) await player.waitOutDoublePress().then(() => pad.press(button));
  };
  await press(A, RIGHT, A, RIGHT, A, RIGHT, A, A, TRIGGER);
  await player.expectSummary({ towers: 3, machines: 1 });
  await press(LEFT_TRIGGER, NEXT, NEXT, A);
  await player.expectSummary({ towers: 3, machines: 0, offer: 1 });
  await press(PAD.B, X);
  await player.expectSummary({ waveActive: true });
});

test('the last island takes at most 50 draw calls with every kind of thing on it, and other islands leave nothing behind', async ({
  page,
  player,
}) => {
  const resources = () =>
    page.evaluate(() => ['meshes', 'materials', 'geometries'].map((list) => pathguard.scene[list].length));
  await haveWon(page, 'pathguard', 'peak-6');
  await openIsland(player, 'peak-6');
  await page.evaluate(`(${CAMPAIGN_LOADS.pathguard.crowd})(pathguard.state, 200)`);
  await player.advance(1);
  const calls = await player.drawCalls();
  console.log(`${calls} draw calls`);
  expect(calls).toBeGreaterThan(30);
  expect(calls).toBeLessThanOrEqual(50);
  async function tour() {
    for (const place of ['campaign', 'fen-5', 'meadow-1', 'campaign', 'peak-5'])
      await page.evaluate((place) => ((location.hash = `#/pathguard/${place}`), pathguard.ready()), place);
    return resources();
  }
  const [meshes, materials] = await resources();
  // The first tour builds the models that only those islands have.
  const [, , geometries] = await tour();
  expect(geometries).toBeLessThanOrEqual(meshes);
  expect(await tour()).toEqual([meshes, materials, geometries]);
});

import { readFileSync } from 'node:fs';
import { unpack } from '../../src/sim/replay/codes/code2';
import { CAMPAIGN_LOADS } from '../bench/crowds';
import { expect, PHONE, test } from './fixtures';
import { haveWon } from './progress';

const dataOf = (page) => page.evaluate(() => pathguard.state.data);

async function openMission(page, player, id, query = undefined) {
  await haveWon(page, 'neon', id);
  await player.open(`neon/${id}`, query);
  await player.press('to the roof');
  await player.waitOutDoublePress();
}

test('by mouse: from the tracks to the map, through the first lesson to a win, and on into endless waves', async ({
  page,
  player,
}) => {
  await player.open('neon');
  await player.press('campaign');
  await player.press('mission docks-3');
  await player.expectText('play mission text', 'Locked');
  await player.press('mission docks-1');
  await player.expectText('play twist caption', 'Win to open');
  await player.press('play mission');
  await player.press('to the roof');
  await player.expectText('toast title', 'Build a Sniper');

  const code = JSON.parse(readFileSync('test/fixtures/neon-author-runs.json', 'utf8'))['docks-1'];
  const [version, , bytes] = code.split('.');
  const { commands } = unpack(Buffer.from(bytes, 'base64url'), Number(version));
  await page.evaluate((commands) => {
    pathguard.scene.render = () => undefined;
    for (const { tick, command } of commands) {
      pathguard.advance((tick - pathguard.state.data.tick) / 60);
      pathguard.send(command);
    }
    delete pathguard.scene.render;
  }, commands);
  await player.advanceUntil(() => false);
  await player.expectText('choose track text', 'Next mission');
  const { towers } = await player.summary();
  await player.press('endless');
  await player.expectText('toast title', 'Endless waves');
  await page.keyboard.press('Space');
  await player.expectSummary({ outcome: 'playing', wave: 11, waveActive: true, towers });

  await page.goBack();
  await player.expectText('map stars', '3 of 36 stars');
  await player.press('mission docks-1');
  await player.press('play twist');
  await player.expectText('problem', 'only three towers');
});

test('by keys: specialise, switch a junction, aim an ability and fire a Capacitor, and reload mid-wave', async ({
  page,
  player,
}) => {
  await openMission(page, player, 'spire-2');
  await player.send({ type: 'build', kind: 'shock', x: 5, y: 6 });
  // The cursor starts in the middle, at (6, 4).
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'Enter', 'u', 'u'])
    await page.keyboard.press(key);
  await player.expectText('specialisation 2 name', 'Capacitor');
  for (const key of ['Digit2', 'Escape', 'j', 'q']) await page.keyboard.press(key);
  await player.expectText('toast title', 'Only during a wave');
  await page.keyboard.press('Space');
  await player.waitOutDoublePress();
  for (const key of ['e', 'Enter']) await page.keyboard.press(key);
  await player.expectText('overdrive caption', '40 s');
  await player.advance(5.1);
  await player.expectText('toast title', 'Press the Capacitor');
  await page.keyboard.press('c');
  await player.advance(0.1);
  const data = await dataOf(page);
  expect(data).toMatchObject({ mission: { turns: 1 }, towers: [{ kind: 'capacitor' }] });
  expect(data.kills).toBeGreaterThan(0);
  expect(await player.instances('shock specialists')).toHaveLength(1);
  await player.reload();
  expect(await dataOf(page)).toEqual(data);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one tap switches a junction or drops an EMP, and a tap on a raised plot builds there', async ({
    page,
    player,
  }) => {
    const tapCell = async (x, y) => {
      const point = await player.point(x, y);
      await page.touchscreen.tap(point.x, point.y);
      await player.waitOutDoublePress();
    };
    await openMission(page, player, 'spire-3');
    await tapCell(2, 7);
    await player.tap('start wave');
    await player.advance(0.5);
    await player.tap('emp');
    await tapCell(1, 1);
    const { mission, enemies, tick } = await dataOf(page);
    expect([mission.turns, enemies[0].status.stunned]).toEqual([4, tick + 180]);

    await page.evaluate(() => (location.hash = '#/neon/market-1'));
    await player.tap('to the roof');
    await player.tap('card blaster');
    await tapCell(5, 4);
    expect(await player.instances('range rings')).toMatchObject([{ width: expect.closeTo(2.8 * 1.3) }]);
    await tapCell(5, 4);
    expect((await dataOf(page)).towers).toMatchObject([{ x: 5, y: 4, plot: 'raised' }]);
  });

  test('with a card in hand, a tap reaches the plot behind a tall tower, and with none it selects the tower', async ({
    page,
    player,
  }) => {
    await openMission(page, player, 'spire-4');
    const tower = { x: 6, y: 5 };
    await player.send({ type: 'build', kind: 'shock', ...tower }, { type: 'upgrade', ...tower });
    const { x, y } = await player.point(5, 5);
    const tapBehind = () => page.touchscreen.tap(x, y).then(() => player.waitOutDoublePress());
    await tapBehind();
    await player.tap('deselect');
    await player.waitOutDoublePress();
    await player.tap('card ice');
    await tapBehind();
    await tapBehind();
    expect((await dataOf(page)).towers).toMatchObject([tower, { kind: 'ice', x: 5, y: 5 }]);
  });
});

for (const [quality, budget] of Object.entries({ low: 50, high: 100 })) {
  test(`every specialist and kind of enemy at once take at most ${budget} draw calls on ${quality}`, async ({
    page,
    player,
  }) => {
    const { level, crowd } = CAMPAIGN_LOADS.neon;
    await openMission(page, player, level, `clock=manual&quality=${quality}`);
    await page.evaluate(`(${crowd})(pathguard.state, 200)`);
    await player.advance(1);
    const calls = await player.drawCalls();
    console.log(`${calls} draw calls`);
    expect(calls).toBeGreaterThan(25);
    expect(calls).toBeLessThanOrEqual(budget);
  });
}

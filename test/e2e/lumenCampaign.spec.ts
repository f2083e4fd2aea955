import { expect, PHONE, test } from './fixtures';
import { connectPad, PAD } from './gamepad';
import { haveWon } from './progress';

const town = (page) => page.evaluate(() => pathguard.state.setup.town);
const hash = (page) => page.evaluate(() => pathguard.state.hash());

test.describe('on a phone', () => {
  test.use(PHONE);

  test('from Gullhaven to the map and through a night, with a double tap, a turn and a reload', async ({
    page,
    player,
  }) => {
    const paintings = [];
    page.on('request', (request) =>
      paintings.push(...(/(\w+-(upright|wide))\.\w+\.webp/.exec(request.url())?.slice(1, 2) ?? [])),
    );
    const tapAll = async (...names) => {
      for (const name of names) await player.waitOutDoublePress().then(() => player.tap(name));
    };
    const tapAt = ({ x, y }) => player.point(x, y).then((point) => page.touchscreen.tap(point.x, point.y));
    await player.open('lumen');
    await tapAll('campaign', 'town quay', 'night quay-3');
    await player.expectText('nights words', 'locked');
    await tapAll('night quay-1');
    await player.expectText('briefing words', 'harbourmaster');
    await tapAll('briefing onward', 'briefing onward', 'forecast', 'briefing handbook');
    await player.expectText('piece 1 figures', 'Burns 0.9 / 1.5 / 2.2');
    await page.goBack();
    await tapAll('briefing onward');

    const { sockets, wiring } = await town(page);
    const { fixtures } = await player.summary();
    await player.waitOutDoublePress();
    await player.doubleTap(await player.point(sockets[2].x, sockets[2].y));
    await player.expectSummary({ fixtures: fixtures + 1 });
    await tapAt(wiring.boxes[4]);
    await player.expectText('toast title', 'nothing to light');
    await tapAll('begin');
    await player.doubleTap(await player.point(wiring.boxes[0].x, wiring.boxes[0].y));
    await player.advance(8);
    await player.expectSummary({ phase: 'night', on: '0' });

    await page.setViewportSize({ width: 844, height: 390 });
    await player.framesDrawnIn(3);
    await player.ready();
    await tapAt(wiring.boxes[2]);
    await player.expectSummary({ on: '2' });
    expect(await player.drawCalls()).toBeLessThanOrEqual(50);
    expect(paintings).toEqual(['gullhaven-upright', 'coast-upright', 'quay-upright', 'quay-wide']);

    const before = await hash(page);
    await player.reload();
    expect([await hash(page), await player.rect('briefing title')]).toEqual([before, undefined]);
    await player.advanceUntil(() => false);
    await player.expectText('verdict', 'got through');
  });
});

test('by gamepad and keys: play from the map, begin, throw a breaker and overload it', async ({
  page,
  player,
}) => {
  const { A, X, DOWN, TRIGGER } = PAD;
  await haveWon(page, 'lumen', 'stairfoot-1');
  await player.open('lumen/campaign');
  const pad = await connectPad(page);
  const press = async (...buttons) => {
    for (const button of buttons) await player.waitOutDoublePress().then(() => pad.press(button));
  };
  await press(A);
  await player.expectSummary({ night: 1, phase: 'dusk' });
  await player.open('lumen/stairfoot-2');
  await player.expectText('briefing title', 'Fuses');
  await press(A, X, DOWN);
  // The cursor starts on a socket if fixtures are still in hand, and the first digit moves it to that breaker.
  await page.keyboard.press('Digit1');
  await player.expectSummary({ phase: 'night', on: '0' });
  const { fuses } = await player.summary();
  await player.advance(2);
  await press(TRIGGER);
  await player.expectText('toast title', 'Overload which');
  await press(A);
  await player.expectSummary({ fuses: fuses - 1 });
});

test('the last dawn leads to the ending', async ({ page, player }) => {
  await haveWon(page, 'lumen', 'cape-2');
  await player.open('lumen/cape-3');
  await player.press('briefing onward');
  await player.waitOutDoublePress();
  await page.keyboard.press('Space');
  await page.evaluate(() => Object.assign(pathguard.state.data, { nightTicks: 18_000, arrived: 1000 }).tick);
  await player.advance(1);
  await player.expectText('verdict', 'It was only the sea');
  await player.press('next night');
  await player.expectText('epilogue text', 'all seven towns');
  expect(page.url()).toContain('#/lumen/ending');
});

test('closing Nights, by its button or by Back, lets the night go on', async ({ page, player }) => {
  await player.open('lumen', 'quality=low');
  await player.send({ type: 'place', socket: 0 }, { type: 'power', to: 0 });
  for (const close of [() => player.press('close nights'), () => page.goBack()]) {
    await page.keyboard.press('o');
    await player.press('menu nights');
    await player.waitOutDoublePress();
    const { tick } = await player.summary();
    await close();
    await expect.poll(async () => (await player.summary()).tick).toBeGreaterThan(tick + 10);
  }
});

import { CAMPAIGN_LOADS } from '../bench/crowds';
import { expect, PHONE, test } from './fixtures';
import { connectPad, PAD } from './gamepad';
import { haveWon } from './progress';

const QUERY = 'clock=manual&quality=low&seed=3';

/** Puts these cards in hand, with the energy for them. */
const deal = (page, ...cards) =>
  page.evaluate((cards) => {
    const { data } = pathguard.state;
    Object.assign(data, {
      energy: 10,
      hand: cards.map((card) => ({ id: data.nextId++, card, upgraded: false })),
    });
    pathguard.advance(0);
  }, cards);
const structures = (page) =>
  page.evaluate(() => pathguard.state.data.structures.map(({ copy, sector }) => `${copy.card} ${sector}`));

async function afterAPause(player, action, ...args) {
  await player.waitOutDoublePress();
  await player[action](...args);
}

test('by mouse: from the launcher through a fight, a reward, a reload and a forge, to a defeat', async ({
  page,
  player,
}) => {
  await player.open('', QUERY);
  await page.click('#campaign-bastion');
  await player.press('rank 2');
  await player.expectText('rank rule', 'Win as a Squire');
  await player.press('keep greywall');
  expect(page.url()).toContain('#/bastion/campaign');
  await player.press('rank 1');
  await afterAPause(player, 'press', 'keep greywall');
  await player.press('stop 8 1');
  await player.expectText('stop name', 'Champion');
  await player.press('stop 1 2');
  await player.press('map onward');
  await player.expectSummary({ phase: 'fight', hand: 4 });

  await player.advance(5);
  await player.press('card 1');
  await player.expectText('toast title', 'Pick a');
  await page.keyboard.press('Escape');
  await player.advanceUntil(({ phase }) => phase === 'choice');
  await player.expectText('choice title', 'Take a card');
  const { health, gold } = await player.summary();
  await player.reload();
  await player.press('offer 2');
  await player.expectSummary({ phase: 'map', deck: 11, health, gold });

  await page.evaluate(() => pathguard.state.data.map[1].forEach((stop) => (stop.kind = 'forge')));
  await afterAPause(player, 'press', 'map onward');
  await player.press('offer 1');
  await afterAPause(player, 'press', 'deck card 1');
  await player.expectText('detail title', 'Hurl Stones');
  await page.goBack();
  await player.expectSummary({ phase: 'choice' });
  await afterAPause(player, 'press', 'deck card 1');
  await afterAPause(player, 'press', 'confirm');
  await player.expectText('map title', 'The Ashen Fields');
  expect(await page.evaluate(() => pathguard.state.data.deck.filter(({ upgraded }) => upgraded).length)).toBe(
    1,
  );

  await page.evaluate(() => {
    pathguard.state.data.health = 1;
    pathguard.autoplay('novice');
  });
  await player.advanceUntil(() => false);
  await player.expectText('verdict', 'did the most harm');
  await player.press('tally');
  await player.expectText('deck title', 'What each card did');
});

test('by keys and gamepad: march, aim a trap by its sector, and take a reward', async ({ page, player }) => {
  await player.open('bastion/campaign', QUERY);
  await page.keyboard.press('Digit1');
  await player.centreOf('map onward');
  await player.waitOutDoublePress();
  await page.keyboard.press('Enter');
  await player.expectSummary({ phase: 'fight' });
  await deal(page, 'spikeBed', 'palisade');
  await player.waitOutDoublePress();
  for (const key of ['Digit1', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  expect(await structures(page)).toEqual(['spikeBed 0']);
  expect(await player.instances('spikes structures')).toEqual([expect.objectContaining({ yaw: 0 })]);
  // The keep has grown a turret.
  expect(await player.instances('greywall towers')).toHaveLength(2);

  const pad = await connectPad(page);
  await player.advanceUntil(({ phase }) => phase === 'choice');
  await player.centreOf('offer 1');
  await player.waitOutDoublePress();
  await pad.press(PAD.RIGHT, PAD.A);
  await player.expectSummary({ phase: 'map', deck: 11 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a resting finger slows time and explains the card, and a drag builds where it ends', async ({
    page,
    player,
  }) => {
    await player.open('bastion/greywall-1', 'quality=low&seed=3');
    await player.tap('map onward');
    await deal(page, 'palisade', 'bell');
    await player.waitOutDoublePress();
    const ticksIn = (frames) =>
      page.evaluate(async (frames) => {
        const [tick, began] = [pathguard.state.data.tick, performance.now()];
        for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
        return (pathguard.state.data.tick - tick) / ((performance.now() - began) * 0.06);
      }, frames);
    await player.touch([[await player.centreOf('card 2')]], false);
    await player.expectText('toast detail', 'Retain:');
    expect(await ticksIn(40)).toBeLessThan(0.3);
    await player.fingers('touchCancel', []);
    await player.touch([[await player.centreOf('card 1')], [await player.point(4, -2)]]);
    await expect.poll(() => structures(page)).toEqual(['palisade 2']);
  });
});

for (const [quality, budget] of [
  ['low', 50],
  ['high', 100],
])
  test(`its busiest fight takes at most ${budget} draw calls on ${quality}, however many enemies there are`, async ({
    page,
    player,
  }) => {
    const { level, crowd } = CAMPAIGN_LOADS.bastion;
    await haveWon(page, 'bastion', level);
    await player.open(`bastion/${level}`, `clock=manual&quality=${quality}&seed=1`);
    const calls = [];
    for (const enemies of [200, 1000]) {
      await page.evaluate(`(${crowd})(pathguard.state, ${enemies})`);
      await player.advance(0.1);
      calls.push(await player.drawCalls());
    }
    console.log(`${calls.join(' and ')} draw calls on ${quality}`);
    expect(Math.min(...calls)).toBeGreaterThan(25);
    expect(Math.max(...calls)).toBeLessThanOrEqual(budget);
    await player.expectText('champion name', 'The Winter King');
  });

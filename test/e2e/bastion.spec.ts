import { expect, PHONE, test } from './fixtures';

const hand = (page) =>
  page.evaluate(() => pathguard.state.data.hand.map((copy) => pathguard.state.cardOf(copy).id));
const played = (page) => page.evaluate(() => pathguard.state.data.cardsPlayed);

test.use({ viewport: { width: 844, height: 390 } });

test('by mouse and keys: play, aim and discard cards, take a reward, lose, and then win', async ({
  page,
  player,
}) => {
  await player.open('bastion', 'clock=manual&quality=low&seed=3');
  await player.press('start');
  await player.advance(9);
  expect(await hand(page)).toEqual(['sharpen', 'sharpen', 'blast', 'blast']);
  await player.press('card 1');
  await player.expectText('sharpness boost text', '+20% blade and arrow damage');

  await player.press('card 2');
  await player.hover(-3, 2);
  expect(await player.instances('rings')).toContainEqual(
    expect.objectContaining({ x: expect.closeTo(-3, 0), width: expect.closeTo(1.6) }),
  );
  await player.press('status');
  expect(await played(page)).toBe(1);
  await player.click(-3, 2);
  await page.keyboard.press('Digit1');
  await page.keyboard.press('Shift+Digit1');
  expect(await played(page)).toBe(3);
  await player.expectSummary({ hand: 1 });
  expect(await page.evaluate(() => pathguard.state.data.discards.length)).toBe(4);

  await player.advance(60);
  await player.press('view deck');
  await player.expectText('deck title', 'Your deck: 7 cards');
  await player.press('close deck');
  await player.press('reward 2');
  await player.expectSummary({ wave: 2, deck: 8 });
  for (let wave = 2; (await player.summary()).outcome === 'playing'; wave++) {
    expect(wave).toBeLessThan(6);
    await player.advance(120);
    await player.send({ type: 'skip' });
  }
  await player.expectText('ending title', 'The bastion falls');

  await player.press('play again');
  await page.evaluate(() => pathguard.autoplay('expert'));
  await player.advanceUntil(({ wave, alive }) => wave === 15 && alive > 8);
  const calls = await player.drawCalls();
  console.log(`${calls} draw calls in wave 15`);
  expect(calls).toBeLessThanOrEqual(50);
  await player.advance(200);
  await player.expectText('ending title', 'The bastion stands');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a card dragged onto the field is played there, one dragged to the pile is discarded, and one put back is kept', async ({
    page,
    player,
  }) => {
    await player.open('bastion', 'clock=manual&quality=low&seed=3');
    await player.tap('start');
    await player.advance(9);
    const [card, field] = [await player.centreOf('card 4'), await player.point(2, 2)];
    await player.touch([[card], [field], [card]]);
    expect(await played(page)).toBe(0);
    await player.touch([[card], [field]]);
    await player.expectSummary({ hand: 3 });
    await player.touch([[await player.centreOf('card 1')], [await player.centreOf('discard')]]);
    expect(await page.evaluate(() => pathguard.state.data.discards.length)).toBe(2);
    expect(await played(page)).toBe(1);
  });
});

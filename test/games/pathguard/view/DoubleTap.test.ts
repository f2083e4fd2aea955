import { DoubleTap } from '../../../../src/games/pathguard/view/DoubleTap';

const at = (x, y, more) => ({ id: 1, x, y, button: 0, touch: false, ...more });

describe('DoubleTap', () => {
  function afterOneTap() {
    const outcomes = [];
    const doubleTap = new DoubleTap();
    doubleTap.hold(at(0, 0, { time: 1000 }), {
      commit: () => outcomes.push('commit'),
      withdraw: () => outcomes.push('withdraw'),
    });
    return { doubleTap, outcomes };
  }

  test('a tap commits once, on the third frame after 320 ms have passed since its release', () => {
    const { doubleTap, outcomes } = afterOneTap();
    for (const now of [1100, 1320, 1321, 1337]) doubleTap.update(now);
    expect(outcomes).toEqual([]);
    for (const now of [1354, 1400]) doubleTap.update(now);
    expect(outcomes).toEqual(['commit']);
  });

  test('a second tap that slow frames deliver late is judged by its own time', () => {
    const { doubleTap, outcomes } = afterOneTap();
    for (const now of [1600, 2200]) doubleTap.update(now);
    expect([doubleTap.press(at(0, 0, { time: 1120 })), outcomes]).toEqual([true, ['withdraw']]);
  });

  test.each([
    ['on the spot in time', at(3, 0, { time: 1320 }), 'withdraw'],
    ['by a finger 20 px away', at(20, 0, { time: 1220, touch: true }), 'withdraw'],
    ['too late', at(0, 0, { time: 1321 }), 'commit'],
    ['elsewhere', at(30, 0, { time: 1050 }), 'commit'],
    ['of the right button', at(0, 0, { time: 1050, button: 2 }), 'commit'],
  ])('a second press %s settles it at once', (_, press, outcome) => {
    const { doubleTap, outcomes } = afterOneTap();
    expect(doubleTap.press(press)).toBe(outcome === 'withdraw');
    doubleTap.update(9999);
    expect(outcomes).toEqual([outcome]);
  });

  test('a hasty third press is part of the double', () => {
    const { doubleTap } = afterOneTap();
    expect(doubleTap.press(at(0, 0, { time: 1200 }))).toBe(true);
    doubleTap.hold(at(0, 0, { time: 1280 }));
    expect(doubleTap.press(at(0, 0, { time: 1500 }))).toBe(true);
  });
});

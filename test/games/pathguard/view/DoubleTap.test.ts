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

  test('a tap commits once, when 300 ms have passed since its press', () => {
    const { doubleTap, outcomes } = afterOneTap();
    doubleTap.update(1300);
    expect(outcomes).toEqual([]);
    doubleTap.update(1301);
    doubleTap.update(1400);
    expect(outcomes).toEqual(['commit']);
  });

  test.each([
    ['on the spot in time', at(3, 0, { time: 1300 }), 'withdraw'],
    ['too late', at(0, 0, { time: 1301 }), 'commit'],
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
    expect([1200, 1400].map((time) => doubleTap.press(at(0, 0, { time })))).toEqual([true, true]);
  });
});

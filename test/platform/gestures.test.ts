import { DoubleTap } from '../../src/platform/DoubleTap';
import { Gestures } from '../../src/platform/Gestures';

const at = (x, y, more = {}) => ({ id: 1, x, y, time: 0, button: 0, touch: false, ...more });
const finger = (id, x, y) => at(x, y, { id, touch: true });

describe('Gestures', () => {
  function transcript(...moves) {
    const lines = [];
    const note =
      (name) =>
      (...values) =>
        lines.push([name, ...values].join(' '));
    const tap = ({ x, y }) => note('tap')(x, y);
    const gestures = new Gestures({ tap, drag: note('drag'), pan: note('pan'), pinch: note('pinch') });
    for (const [action, pointer] of moves) gestures[action](pointer);
    return lines.filter((line) => !/^(drag 0 0|pan 0 0|pinch 1)$/.test(line));
  }

  test('a press that wobbles is a tap where it began, and moves nothing', () => {
    expect(transcript(['down', at(10, 10)], ['move', at(13, 12)], ['up', at(13, 12)])).toEqual(['tap 10 10']);
  });

  test('a drag that comes back to its start is no tap', () => {
    expect(transcript(['down', at(0, 0)], ['move', at(30, 0)], ['up', at(0, 0)])).toEqual([
      'drag 30 0',
      'drag -30 0',
    ]);
  });

  test('the right button pans', () => {
    expect(transcript(['down', at(0, 0, { button: 2 })], ['up', at(0, 20)])).toEqual(['pan 0 20']);
  });

  test('two fingers pan and pinch, and neither taps', () => {
    const [a, b, moved] = [finger(1, 0, 0), finger(2, 100, 0), finger(2, 200, 0)];
    expect(transcript(['down', a], ['down', b], ['move', moved], ['up', moved], ['up', a])).toEqual([
      'pan 50 0',
      'pinch 2',
    ]);
  });

  test('a cancelled press, or one that began elsewhere, does nothing', () => {
    expect(
      transcript(['down', at(0, 0)], ['cancel', at(0, 0)], ['move', at(50, 0)], ['up', at(0, 0)]),
    ).toEqual([]);
  });
});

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

import { zoomOf } from '../../../src/platform/input/pointers';

test('a trackpad pinch that spreads the fingers twice as far zooms twice as close', () => {
  const step = zoomOf({ deltaY: (-100 * Math.LN2) / 20, deltaMode: 0, ctrlKey: true });
  expect(step ** 20).toBeCloseTo(2, 6);
});

test('a notch of a wheel zooms a little, with Ctrl or without, in pixels or in lines', () => {
  for (const ctrlKey of [false, true]) {
    expect(zoomOf({ deltaY: -100, deltaMode: 0, ctrlKey })).toBeCloseTo(1.127, 2);
    expect(zoomOf({ deltaY: -3, deltaMode: 1, ctrlKey })).toBeCloseTo(1.127, 2);
  }
});

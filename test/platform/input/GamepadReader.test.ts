import { GamepadReader } from '../../../src/platform/input/GamepadReader';

const pad = ({ mapping = 'standard', axes = [0, 0, 0, 0], down = [] }) => ({
  mapping,
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
});

/** The keys that go down while the pad is held still for a second. */
function keysInASecond(held, analogue = false) {
  const reader = new GamepadReader();
  return Array.from({ length: 101 }, (_, frame) => reader.read([null, held], frame * 10, analogue).keys)
    .flat()
    .map(({ code }) => code);
}

test('a device with no standard mapping does nothing, though its axes rest at -1', () => {
  const pedals = pad({ mapping: '', axes: [-1, -1, -1, -1], down: [0] });
  expect(keysInASecond(pedals)).toEqual([]);
  expect(new GamepadReader().read([pedals], 0, true).sticks).toEqual({
    left: { x: 0, y: 0 },
    right: { x: 0, y: 0 },
  });
});

test('a held arrow or stick repeats, and a held A does not', () => {
  expect(keysInASecond(pad({ down: [13] }))).toEqual(Array(7).fill('ArrowDown'));
  expect(keysInASecond(pad({ axes: [1, 0] }))).toEqual(Array(7).fill('ArrowRight'));
  expect(keysInASecond(pad({ down: [0] }))).toEqual(['Enter']);
});

test('unplugging a pad lets go of its buttons', () => {
  const reader = new GamepadReader();
  reader.read([pad({ down: [2] })], 0, false);
  expect(reader.read([null], 10, false).keys).toEqual([{ type: 'keyup', code: 'Space' }]);
});

test('an analogue stick presses no arrows, ignores drift, and grows with its lean', () => {
  expect(keysInASecond(pad({ axes: [1, 0] }), true)).toEqual([]);
  const leans = [0.1, 0.59, 1].map(
    (x) => new GamepadReader().read([pad({ axes: [x, 0, 0, x] })], 0, true).sticks,
  );
  const expected = [0, 0.5, 1].map((lean) => expect.closeTo(lean));
  expect(leans.map(({ left }) => left.x)).toEqual(expected);
  expect(leans.map(({ right }) => right.y)).toEqual(expected);
});

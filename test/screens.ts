import fc from 'fast-check';
import { interfaceScale } from '../src/ui/interfaceScale';

const side = fc.integer({ min: 200, max: 3840 });
const examples = [
  [1920, 1080],
  [1280, 720],
  [844, 390],
  [390, 844],
  [360, 520],
  [560, 300],
  [1000, 560],
  [600, 600],
];

/** Calls `check` with screens of every shape, in points. */
export function forAnyScreen(check) {
  fc.assert(
    fc.property(side, side, (width, height) => {
      const scale = interfaceScale({ width, height });
      check({ width: width / scale, height: height / scale });
    }),
    { examples, numRuns: 100 },
  );
}

export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The parts stay on the screen, do not overlap, and are each 44 points or more. */
export function expectTidy(parts, screen) {
  const fits = ({ x, y, width, height }) =>
    x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
  expect(parts.filter((part) => !fits(part) || part.width < 44 || part.height < 44)).toEqual([]);
  expect(parts.filter((a) => parts.some((b) => a !== b && overlap(a, b)))).toEqual([]);
}

import fc from 'fast-check';
import { layOutHud } from '../../../../src/games/pathguard/view/hud/layout';
import { TRAY } from '../../../../src/games/pathguard/view/scene/space';
import { frameBoard, project } from '../../../../src/stage/framing';
import { contains } from '../../../../src/stage/rect';
import { interfaceScale } from '../../../../src/ui/interfaceScale';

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

function forAnyScreen(check) {
  fc.assert(
    fc.property(side, side, (width, height) => {
      const scale = interfaceScale({ width, height });
      const screen = { width: width / scale, height: height / scale };
      for (const hintLines of [3, 5]) {
        const layout = layOutHud(screen, hintLines);
        const { stats, tools, slot, auto, speed, start } = layout;
        check(layout, [stats, slot, auto, speed, start, ...Object.values(tools)], screen);
      }
    }),
    { examples, numRuns: 100 },
  );
}

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('the HUD stays on the screen, nothing in it overlaps, and every target is 44 points or more', () => {
  forAnyScreen((_, parts, screen) => {
    const fits = ({ x, y, width, height }) =>
      x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
    expect(parts.filter((part) => !fits(part) || part.width < 44 || part.height < 44)).toEqual([]);
    expect(parts.filter((a) => parts.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  });
});

test('framing shows the whole board from an oblique angle, clear of the HUD, at any aspect ratio', () => {
  const gridPoints = Array.from({ length: 15 * 11 }, (_, index) => ({
    x: (index % 15) - 7,
    y: 0,
    z: Math.floor(index / 15) - 5,
  }));
  forAnyScreen(({ clearing }, parts, screen) => {
    const framing = frameBoard({ columns: 14, rows: 10 }, TRAY, clearing);
    const hidden = gridPoints
      .map((point) => project(point, framing, screen))
      .filter(
        (seen) => !contains({ x: 0, y: 0, ...screen }, seen) || parts.some((part) => contains(part, seen)),
      );
    expect(hidden).toEqual([]);
    expect(framing.beta).toBeGreaterThan(0.4);
  });
});

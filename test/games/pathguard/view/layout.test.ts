import { layOutHud } from '../../../../src/games/pathguard/view/hud/layout';
import { TRAY } from '../../../../src/games/pathguard/view/scene/space';
import { frameBoard, project } from '../../../../src/render/camera/framing';
import { contains } from '../../../../src/render/rect';
import { expectTidy, forAnyScreen } from '../../../screens';

function forAnyLayout(check) {
  forAnyScreen((screen) => {
    const layout = layOutHud(screen);
    const { stats, tools, slot, auto, speed, start } = layout;
    check(layout, [stats, slot, auto, speed, start, ...Object.values(tools)], screen);
  });
}

test('the HUD stays on the screen, nothing in it overlaps, and every target is 44 points or more', () => {
  forAnyLayout((_, parts, screen) => expectTidy(parts, screen));
});

test('framing shows the whole board from an oblique angle, clear of the HUD and its toasts, at any aspect ratio', () => {
  const gridPoints = Array.from({ length: 15 * 11 }, (_, index) => ({
    x: (index % 15) - 7,
    y: 0,
    z: Math.floor(index / 15) - 5,
  }));
  forAnyLayout(({ playArea, toastLane }, controls, screen) => {
    const parts = [...controls, toastLane];
    const framing = frameBoard({ columns: 14, rows: 10 }, TRAY, playArea);
    const hidden = gridPoints
      .map((point) => project(point, framing, screen))
      .filter(
        (seen) => !contains({ x: 0, y: 0, ...screen }, seen) || parts.some((part) => contains(part, seen)),
      );
    expect(hidden).toEqual([]);
    expect(framing.beta).toBeGreaterThan(0.4);
  });
});

test.each([
  [390, 844],
  [360, 640],
  [430, 932],
])('on an upright phone of %i by %i, the figures and the hint keep to the top eighth', (width, height) => {
  const { stats, hintStrip, toastLane } = layOutHud({ width, height });
  expect(Math.max(...[stats, hintStrip].map((part) => part.y + part.height))).toBeLessThanOrEqual(height / 8);
  expect(toastLane.x + toastLane.width / 2).toBe(width / 2);
});

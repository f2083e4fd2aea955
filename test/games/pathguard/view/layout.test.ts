import { layOutHud } from '../../../../src/games/pathguard/view/hud/layout';
import { TRAY } from '../../../../src/games/pathguard/view/scene/space';
import { frameBoard, project } from '../../../../src/render/camera/framing';
import { contains } from '../../../../src/render/rect';
import { expectTidy, forAnyScreen } from '../../../screens';

function forAnyLayout(check) {
  forAnyScreen((screen) => {
    for (const hintLines of [3, 5]) {
      const layout = layOutHud(screen, hintLines);
      const { stats, tools, slot, auto, speed, start } = layout;
      check(layout, [stats, slot, auto, speed, start, ...Object.values(tools)], screen);
    }
  });
}

test('the HUD stays on the screen, nothing in it overlaps, and every target is 44 points or more', () => {
  forAnyLayout((_, parts, screen) => expectTidy(parts, screen));
});

test('framing shows the whole board from an oblique angle, clear of the HUD, at any aspect ratio', () => {
  const gridPoints = Array.from({ length: 15 * 11 }, (_, index) => ({
    x: (index % 15) - 7,
    y: 0,
    z: Math.floor(index / 15) - 5,
  }));
  forAnyLayout(({ playArea }, parts, screen) => {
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

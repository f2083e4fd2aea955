import fc from 'fast-check';
import { ORIGINAL_LEVELS as LEVELS } from '../../../../src/games/magnet/levels/original';
import { Rail } from '../../../../src/games/magnet/rules/Rail';
import { layOutHud } from '../../../../src/games/magnet/view/hud/layout';
import { CourseSpace } from '../../../../src/games/magnet/view/scene/CourseSpace';
import { project } from '../../../../src/render/camera/framing';
import { boundsOf, contains } from '../../../../src/render/rect';
import { interfaceScale } from '../../../../src/ui/interfaceScale';

const side = fc.integer({ min: 300, max: 3000 });
const SIZES = [
  [1920, 1080],
  [1280, 720],
  [844, 390],
  [390, 844],
];

function view(level, width, height) {
  const scale = interfaceScale({ width, height });
  const screen = { width: width / scale, height: height / scale };
  const layout = layOutHud(screen, level.number === 1);
  const space = new CourseSpace(new Rail(level.path), level);
  const framing = space.frame(layout.playArea);
  return {
    layout,
    seen: space.rail.pieces.map(({ middle }) => project(space.spotAt(middle), framing, screen)),
  };
}

test('at any aspect ratio a course is in view, clear of the HUD, and fills the room one way or the other', () => {
  fc.assert(
    fc.property(fc.constantFrom(...LEVELS), side, side, (level, width, height) => {
      const { layout, seen } = view(level, width, height);
      const { bar, mute, pause, badge, card, playArea } = layout;
      const parts = [bar, mute, pause, badge, ...(level.number === 1 ? [card] : [])];
      expect(
        seen.filter(
          (point) => !contains(playArea.area, point) || parts.some((part) => contains(part, point)),
        ),
      ).toEqual([]);
      const bounds = boundsOf(seen);
      expect(
        Math.max(bounds.width / playArea.area.width, bounds.height / playArea.area.height),
      ).toBeGreaterThan(0.68);
    }),
    { examples: LEVELS.flatMap((level) => SIZES.map((size) => [level, ...size])), numRuns: 70 },
  );
});

test.each(SIZES)('level 1 runs up the screen at %i by %i', (width, height) => {
  const { seen } = view(LEVELS[0], width, height);
  expect(seen.at(-1).x).toBeCloseTo(seen[0].x, 0);
  expect(seen.at(-1).y).toBeLessThan(seen[0].y - 200);
});

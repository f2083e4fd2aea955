import fc from 'fast-check';
import { layOutHud } from '../../../../src/games/neon/view/hud/layout';
import { sceneryOf } from '../../../../src/games/neon/view/scene/districts';
import { clearTop, planCity } from '../../../../src/games/neon/view/scene/skyline';
import { expectTidy, forAnyScreen } from '../../../screens';

test('the HUD is tidy on any screen, and leaves the board its own room', () => {
  forAnyScreen((screen) => {
    const { topBar, frame, speed, pause, menu, dock, panel, preview, start, playArea } = layOutHud(screen);
    expectTidy([topBar, frame, speed, pause, menu, dock, panel, preview, start, playArea.area], screen);
  });
});

test('so is a mission’s, with its abilities', () => {
  forAnyScreen((screen) => {
    const { topBar, frame, speed, pause, menu, dock, preview, start, emp, overdrive, playArea } = layOutHud(
      screen,
      true,
    );
    expectTidy(
      [topBar, frame, speed, pause, menu, dock, preview, start, emp, overdrive, playArea.area],
      screen,
    );
  });
});

test.each([undefined, 'market', 'spire'])(
  'from any eye, no city block hides any part of the roof, in the district %s',
  (district) => {
    const roof = { halfX: 8.45, halfZ: 5.45 };
    const blocks = planCity(roof, sceneryOf(district));
    const within = (min, max) =>
      fc.integer({ min: Math.ceil(min * 100), max: Math.floor(max * 100) }).map((value) => value / 100);
    const eyes = fc.record({ x: within(-40, 40), y: within(1, 12), z: within(-40, 40) });
    let lowered = 0;
    fc.assert(
      fc.property(eyes, within(-8.45, 8.45), within(-5.45, 5.45), (eye, x, z) => {
        const tall = blocks
          .map((block) => ({ ...block, clear: clearTop(block, roof, eye) }))
          .filter(({ top }) => top > 0);
        lowered += tall.filter(({ clear, top }) => clear < top).length;
        const sightLine = Array.from({ length: 100 }, (_, index) => index / 100).map((share) => ({
          x: x + (eye.x - x) * share,
          y: eye.y * share,
          z: z + (eye.z - z) * share,
        }));
        const inside = (at, block) =>
          at.y < block.clear &&
          [at.x - block.x, at.z - block.z].every((gap) => Math.abs(gap) < block.width / 2);
        expect(tall.filter((block) => sightLine.some((at) => inside(at, block)))).toEqual([]);
      }),
      { numRuns: 150 },
    );
    expect(lowered).toBeGreaterThan(50);
  },
);

import { MASK_STEP, mergeVariants } from '../../../../src/games/neon/view/scene/models/variants';

const shapeAt = (x) => ({ positions: [x, 0, 0], colors: [1, 1, 1, 0.5] });

test('a shape that two variants share is stored once, and lists both beside its glow', () => {
  const merged = mergeVariants([[shapeAt(1)], [shapeAt(1), shapeAt(2)], [shapeAt(2)]]);
  expect(merged.map(({ colors }) => colors[3])).toEqual([0.5 + MASK_STEP * 0b011, 0.5 + MASK_STEP * 0b110]);
});

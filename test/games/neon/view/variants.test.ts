import { Color3 } from '@babylonjs/core/Maths/math.color';
import { MASK_STEP, mergeVariants } from '../../../../src/games/neon/view/scene/models/variants';
import { ball } from '../../../../src/render/shapes';

test('a shape that variants share is stored once, and each shape is marked with its variants and keeps its glow', () => {
  const [body, barrel] = [() => ball(1, Color3.White(), 1, 0.25), () => ball(2, Color3.White(), 1, 1)];
  const merged = mergeVariants([[body()], [body(), barrel()], [barrel()]]);
  expect(merged.map(({ colors }) => [Math.floor(colors[3] / MASK_STEP), colors[3] % MASK_STEP])).toEqual([
    [0b011, 0.25],
    [0b110, 1],
  ]);
});

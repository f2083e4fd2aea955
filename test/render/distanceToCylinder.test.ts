import { distanceToCylinder } from '../../src/render/camera/distanceToCylinder';

test.each([
  ['through its top', 0, 9],
  ['through its near side', -1, 9.5],
  ['into the ground before it', -1.6, Infinity],
  ['over it', 0.6, Infinity],
])('a ray at 45° passes a cylinder of height 1 and radius 0.5 %s', (_, zAtHeightOne, distance) => {
  const ray = { origin: { x: 0, y: 10, z: zAtHeightOne - 9 }, direction: { x: 0, y: -1, z: 1 } };
  expect(distanceToCylinder(ray, { x: 0, y: 1, z: 0 }, 0.5)).toBe(distance);
});

test('a ray that passes beside a cylinder misses it', () => {
  const ray = { origin: { x: 0.6, y: 10, z: -9 }, direction: { x: 0, y: -1, z: 1 } };
  expect(distanceToCylinder(ray, { x: 0, y: 1, z: 0 }, 0.5)).toBe(Infinity);
});

import { Route } from '../../src/sim/geometry/Route';

const route = new Route([
  { x: 0, y: 0 },
  { x: 3, y: 4 },
  { x: 3, y: 6 },
]);

test.each([
  [-1, 0, 0],
  [2.5, 1.5, 2],
  [5, 3, 4],
  [6, 3, 5],
  [99, 3, 6],
])('%p along a route of length 7 is (%p, %p)', (distance, x, y) => {
  expect(route.length).toBe(7);
  expect(route.locate(distance, { x: 0, y: 0 })).toEqual({ x, y });
});

test('a route of one point, or with a point repeated, is an error', () => {
  const point = { x: 1, y: 2 };
  expect(() => new Route([point])).toThrow('at least two points');
  expect(() => new Route([point, point])).toThrow('repeats the point (1, 2)');
});

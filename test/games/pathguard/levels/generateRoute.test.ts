import fc from 'fast-check';
import { newGame } from '../play';

const routeOf = (seed) => newGame({ mode: 'challenge', seed }).setup.board.route;

test('any seed gives a route from the left edge to the right that never touches itself', () => {
  fc.assert(
    fc.property(fc.nat(0xffffffff), (seed) => {
      const route = routeOf(seed);
      expect([route[0].x, route.at(-1).x]).toEqual([0, 13]);
      expect(route.length).toBeGreaterThanOrEqual(20);
      expect(route.filter(({ x, y }) => x < 0 || x > 13 || y < 1 || y > 8)).toEqual([]);
      expect(new Set(route.map(({ y }) => y)).size).toBeGreaterThanOrEqual(5);
      const misplaced = route.filter((a, i) =>
        route.some((b, j) => j > i && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 1 !== (j === i + 1)),
      );
      expect(misplaced).toEqual([]);
    }),
    { numRuns: 400 },
  );
});

test('a seed always gives the same route, and each day of a month gives another', () => {
  expect(routeOf(20270101)).toEqual(routeOf(20270101));
  const month = Array.from({ length: 31 }, (_, day) => JSON.stringify(routeOf(20270101 + day)));
  expect(new Set(month).size).toBe(31);
});

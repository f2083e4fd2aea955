import fc from 'fast-check';
import { hashData } from '../../src/sim/state/hash';

test('key order and the sign of zero make no difference', () => {
  expect(hashData({ a: 0, b: [{ c: 1, d: 2 }] })).toBe(hashData({ b: [{ d: 2, c: 1 }], a: -0 }));
});

test('the last bit of a number, the order of a list and the type of a value do', () => {
  const hashes = [[0.3], [0.1 + 0.2], [1, 2], [2, 1], [12], ['12'], [[12]]].map(hashData);
  expect(new Set(hashes).size).toBe(hashes.length);
});

test.each([NaN, Infinity, -Infinity, undefined])('%p is an error that says where it is', (x) => {
  expect(() => hashData({ enemies: [{ x: 1 }, { x }] })).toThrow(`data.enemies[1].x is ${x}`);
});

test('data hashes alike after a trip through JSON', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (data) => hashData(JSON.parse(JSON.stringify(data))) === hashData(data)),
  );
});

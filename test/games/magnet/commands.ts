import fc from 'fast-check';

const coordinate = fc.integer({ min: -200, max: 600 }).map((steps) => steps / 64);

export const anyCommand = fc.oneof(
  fc.record({ type: fc.constantFrom('press', 'move'), x: coordinate, y: coordinate }),
  fc.record({ type: fc.constantFrom('release', 'cancel') }),
);

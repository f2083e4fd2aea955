import fc from 'fast-check';

const cell = { x: fc.integer({ min: -1, max: 14 }), y: fc.integer({ min: -1, max: 10 }) };

export const anyCommand = fc.oneof(
  fc.record({ type: fc.constantFrom('build', 'build', 'sell'), ...cell }),
  fc.constant({ type: 'startWave' }),
  fc.constantFrom(
    { type: 'undo' },
    { type: 'choose', offer: 1 },
    { type: 'fuse', kind: 'lance', x: 2, y: 3, turn: 0 },
  ),
);

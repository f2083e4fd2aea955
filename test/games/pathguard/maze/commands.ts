import fc from 'fast-check';
import { MACHINES } from './play';

const cell = { x: fc.integer({ min: -1, max: 7 }), y: fc.integer({ min: -1, max: 6 }) };

export const anyMazeCommand = fc.oneof(
  { weight: 8, arbitrary: fc.record({ type: fc.constant('build'), ...cell }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('sell', 'upgrade'), ...cell }) },
  {
    weight: 2,
    arbitrary: fc.record({
      type: fc.constant('fuse'),
      kind: fc.constantFrom(...MACHINES),
      ...cell,
      turn: fc.nat(4),
    }),
  },
  { weight: 1, arbitrary: fc.constantFrom({ type: 'undo' }, { type: 'choose', offer: 1 }) },
);

import fc from 'fast-check';
import { TARGETINGS } from '../../../src/games/neon/rules/model';
import { BASE_LOOKS } from '../../../src/games/neon/rules/tuning';

// Few cells, so that commands often meet on one tower.
const cell = { x: fc.integer({ min: 3, max: 6 }), y: fc.integer({ min: 2, max: 3 }) };

export const anyCommand = fc.oneof(
  fc.record({ type: fc.constant('build'), kind: fc.constantFrom(...BASE_LOOKS), ...cell }),
  fc.record({ type: fc.constantFrom('upgrade', 'sell'), ...cell }),
  fc.record({ type: fc.constant('target'), targeting: fc.constantFrom(...TARGETINGS), ...cell }),
  fc.constant({ type: 'startWave' }),
);

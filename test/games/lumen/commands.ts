import fc from 'fast-check';

const socket = fc.nat(3);

export const anyCommand = fc.oneof(
  fc.record({ type: fc.constant('place'), socket }),
  fc.record({ type: fc.constant('power'), to: socket }),
  fc.record({ type: fc.constantFrom('power', 'move'), from: socket, to: socket }),
  fc.constant({ type: 'flash' }),
);

import fc from 'fast-check';

const socket = fc.nat(3);
const kind = fc.constantFrom('lamp', 'beacon', 'lantern');

export const anyCommand = fc.oneof(
  { weight: 3, arbitrary: fc.record({ type: fc.constant('place'), socket }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('power'), to: socket }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constantFrom('power', 'move'), from: socket, to: socket }) },
  { weight: 2, arbitrary: fc.constant({ type: 'flash' }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('place'), socket: fc.nat(12), kind }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('remove'), socket }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('lay', 'lift'), cable: fc.nat(9) }) },
  { weight: 2, arbitrary: fc.constant({ type: 'begin' }) },
  { weight: 4, arbitrary: fc.record({ type: fc.constant('switchOn'), box: fc.nat(6) }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constantFrom('switchOff', 'overload'), box: fc.nat(6) }) },
);

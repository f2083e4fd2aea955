import fc from 'fast-check';

const slot = fc.nat(4);
const coordinate = fc.integer({ min: -6, max: 6 });

export const anyCommand = fc.oneof(
  { arbitrary: fc.record({ type: fc.constant('play'), slot, x: coordinate, y: coordinate }), weight: 4 },
  fc.record({ type: fc.constant('discard'), slot }),
  fc.record({ type: fc.constant('take'), choice: fc.nat(3) }),
  fc.record({ type: fc.constant('remove'), card: fc.constantFrom('blast', 'repair', 'meteor') }),
  fc.record({ type: fc.constantFrom('start', 'start', 'skip') }),
);

import fc from 'fast-check';

const slot = fc.nat(4);
const coordinate = fc.integer({ min: -6, max: 6 });

/** For either siege. */
export const anyCommand = fc.oneof(
  { arbitrary: fc.record({ type: fc.constant('play'), slot, x: coordinate, y: coordinate }), weight: 4 },
  fc.record({ type: fc.constant('discard'), slot }),
  fc.record({ type: fc.constant('take'), choice: fc.nat(3) }),
  fc.record({ type: fc.constant('takeFor'), choice: fc.nat(5), copy: fc.nat(12) }),
  fc.record({ type: fc.constant('remove'), card: fc.constantFrom('blast', 'repair', 'meteor') }),
  { arbitrary: fc.record({ type: fc.constant('go'), column: fc.nat(2) }), weight: 2 },
  { arbitrary: fc.record({ type: fc.constantFrom('start', 'start', 'skip') }), weight: 2 },
);

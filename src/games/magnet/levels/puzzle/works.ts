import { translatable } from '../../../../sim/text';
import {
  belt,
  beside,
  coil,
  every,
  flag,
  gap,
  gate,
  gem,
  hole,
  levelsOf,
  lift,
  on,
  open,
  pad,
  rail,
  red,
  redHole,
  seesaw,
  steel,
  timer,
  tunnel,
  turntable,
  until,
} from './writing';

/** Machines. */
// prettier-ignore
export const WORKS = levelsOf('works', [
  {
    name: translatable('Roundabout'),
    problem: translatable('A ball can turn only by stopping on the turntable and riding it.'),
    medals: { seconds: 25, presses: 5 },
    parts: [
      rail(3, 0, 0, steel, 'U3', turntable(every(2)), 'U3', gem),
      rail(3, 3, 0, 'L3 +U5 U', pad(1)),
      rail(3, 3, 0, 'R3 U', gate(on(1)), 'U', flag, 'U2', gap, 'U2 L3', hole),
    ],
  },
  {
    name: translatable('Going Up'),
    problem: translatable('The pad calls the lift down for a few seconds, and the ball must be aboard when it goes back.'),
    medals: { seconds: 29, presses: 3 },
    parts: [
      rail(3, 0, 0, steel, 'U5', lift(4, until(1)), 'U L2 U', gem, 'U', open),
      rail(3, 2, 0, 'R3', timer(1, 4)),
      rail(0, 1, 4, pad(2), 'U3 R3 U2 R2', gate(on(2)), 'R2 U4 L3', gap, 'L2 -L2 D2', hole),
    ],
  },
  {
    name: translatable('Tipping Point'),
    problem: translatable('A quick ball leaves the see-saw at the top, and a slow one at the bottom.'),
    medals: { seconds: 25, presses: 4 },
    parts: [
      rail(3, 0, 0, steel, 'U3', seesaw, 'U3 R3 D2', gate(on(1)), 'D', gate(on(2)), 'D3', hole),
      rail(6, 6, 0, 'U2', pad(2), 'U', open),
      rail(3, 5, 3, 'U6', gem),
      rail(3, 9, 3, 'L3 D3', pad(1), 'D2', open),
      rail(0, 3, 0, 'D2 R3'),
    ],
  },
  {
    name: translatable('Rush Hour'),
    problem: translatable('The belts are too fast to fight, so go round twice, and reverse them only on the last lap.'),
    medals: { seconds: 30, presses: 3 },
    parts: [
      rail(0, 0, 0, steel, 'U2', belt(4, 4.5, on(1)), 'U4', gap, 'U3 R6 D', belt(4, 4.5, until(1)), 'D5', gate(on(2)), 'D2', hole),
      rail(3, 11, 0, pad(1, 'toggle'), 'D3', belt(5, 4.5), 'D2', pad(2), 'D6', pad(1, 'toggle')),
      rail(0, 1, 0, 'R3'),
      rail(6, 9, 0, 'U2', gem),
    ],
  },
  {
    name: translatable('Helping Hand'),
    problem: translatable('One fixed magnet hauls the ball up the cliff, and the other guards the hole against its pole.'),
    medals: { seconds: 27, presses: 6 },
    parts: [
      rail(0, 0, 0, steel, 'U5 ++U3 U R2', flag, 'R4 --D2 D2 +D3 D', hole),
      rail(0, 2, 0, 'R3', pad(1)),
      rail(6, 6, 2, 'L3', coil),
      rail(6, 9, 6, 'U2', gem),
      beside({ kind: 'magnet', x: 0, y: 10, height: 6, pole: 1, ...on(1) }),
      beside({ kind: 'magnet', x: 6, y: 0, height: 5, pole: -1 }),
    ],
  },
  {
    name: translatable('Lead Lined'),
    problem: translatable('The red ball will stay on a pad only where the lead hides it from the magnet.'),
    medals: { seconds: 18, presses: 3 },
    parts: [
      rail(0, 0, 0, steel, 'U3', tunnel(4), 'U5', flag, 'U R +R', gate(on(1)), '+R2', gate(on(1)), '+R2', gate(on(1)), 'R U2', hole),
      rail(3, 0, 0, red, 'U5', pad(1, 'hold')),
      rail(3, 2, 0, 'R3 U3', pad(1, 'hold')),
      rail(6, 2, 0, 'D2', gem),
      beside({ kind: 'screen', x: 5, y: 6, height: 0, way: 'R', cells: 3 }),
    ],
  },
  {
    name: translatable('Two Operators'),
    problem: translatable('Each ball works the machine that the other rides.'),
    medals: { seconds: 23, presses: 2 },
    parts: [
      rail(0, 0, 0, steel, 'U3', lift(4, on(1))),
      rail(0, 3, 4, 'U5', gap, 'U2 R3', hole),
      rail(0, 6, 4, 'R2', pad(2, 'hold')),
      rail(3, 1, 0, red, 'R4', pad(1, 'hold')),
      rail(5, 1, 0, 'U4', turntable(on(2)), 'U3', gem),
      rail(5, 5, 0, 'R2 U4', redHole),
    ],
  },
  {
    name: translatable('Mayhem Machine'),
    problem: translatable('Wake the red ball and change its pole before the belt, since it must work the lift from afar.'),
    medals: { seconds: 29, presses: 5 },
    parts: [
      rail(0, 0, 0, steel, 'U2', turntable(every(2)), 'U2', red, tunnel(1), 'U4', pad(1, 'hold')),
      rail(0, 6, 0, 'R2', coil),
      rail(0, 2, 0, 'R', belt(2, 4.5), 'R2', gap, 'R2', flag, 'R2 U', seesaw, 'U3 L2', gem, 'D', open),
      rail(7, 5, 3, 'U3', lift(6, on(1))),
      rail(7, 8, 6, 'U3 L', gate(on(1)), 'L2', gate(on(1)), 'L2', hole),
    ],
  },
]);

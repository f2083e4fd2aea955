import { translatable } from '../../../../sim/text';
import {
  coil,
  flag,
  gap,
  gate,
  gem,
  hole,
  levelsOf,
  on,
  open,
  pad,
  polePad,
  rail,
  red,
  redHole,
  steel,
  tunnel,
  until,
} from './writing';

/** Two balls, one magnet. */
// prettier-ignore
export const BATH = levelsOf('bath', [
  {
    name: translatable('Opposites'),
    problem: translatable('What pulls the steel ball pushes the red one, and each has its own hole.'),
    medals: { seconds: 18, presses: 3 },
    parts: [
      rail(0, 0, 0, steel, 'U3', gap, 'U +U5 U R6', hole),
      rail(3, 2, 0, red, 'U5 R3 D5', redHole),
      rail(2, 10, 5, 'D2', gem),
    ],
  },
  {
    name: translatable('Hold the Door'),
    problem: translatable('This pad works only under a ball, so the red one must stay behind.'),
    medals: { seconds: 15, presses: 2 },
    parts: [
      rail(1, 0, 0, steel, 'U +U2 U2', gate(on(1)), 'U', flag, 'U2', gap, 'U2 R -R2 R2', hole),
      rail(4, 0, 0, red, 'U7', gem),
      rail(4, 4, 0, 'R3', pad(1, 'hold')),
    ],
  },
  {
    revision: 2,
    name: translatable('Wrong Foot'),
    problem: translatable('Any pad opens the gates, but the magnet will push the red ball off all but one.'),
    medals: { seconds: 19, presses: 3 },
    parts: [
      rail(0, 0, 0, steel, 'U +U2 -U2 U +U2', gate(on(1)), '+U2', gate(on(1)), '+U +R2', gate(on(1)), 'R2', hole),
      rail(2, 0, 0, red, 'R4 U8', gem),
      rail(3, 0, 0, 'U2', pad(1, 'hold')),
      rail(6, 4, 0, 'L D2', pad(1, 'hold')),
      rail(6, 5, 0, 'L3 U', pad(1, 'hold')),
      rail(6, 1, 0, 'R2 U2', pad(1, 'hold')),
    ],
  },
  {
    name: translatable('Wake-Up Call'),
    problem: translatable('The magnet cannot reach the red ball under the lead, so it needs a hard knock, from the right end.'),
    medals: { seconds: 23, presses: 4 },
    parts: [
      rail(6, 0, 0, steel, 'U4 +U2 -U2 U2 L3 D3', red, tunnel(4), 'D7', pad(1, 'hold')),
      rail(3, 2, 0, 'R3'),
      rail(3, 10, 0, 'L', gate(on(1)), 'L2 +D3 D2', hole),
      rail(3, 2, 0, 'L2 D2', gem),
    ],
  },
  {
    name: translatable('Passing Place'),
    problem: translatable('Each ball’s hole is behind the other, and the line has one siding.'),
    medals: { seconds: 20, presses: 3 },
    parts: [
      rail(8, 0, 2, redHole, 'L2 --L L3 U2', steel, 'U4 L2 U2', red, '+U U R2 +R2 R2', hole),
      rail(2, 4, 0, 'R3 U2 R2 D2', gem),
    ],
  },
  {
    name: translatable('Turncoat'),
    problem: translatable('The second ball must hold one door while it is red, and the others once a coil has made it steel.'),
    medals: { seconds: 26, presses: 3 },
    parts: [
      rail(0, 0, 0, steel, 'U2 +U2 U', gate(on(2)), '-U2 U2 +R', gate(on(1)), '+R2', gate(on(1)), '+R2', gate(on(1)), '+R R U2', hole),
      rail(3, 6, 0, polePad(1, 1), 'D2', red, 'D4', polePad(2, -1)),
      rail(3, 2, 0, 'R3 U2', coil),
      rail(6, 2, 0, 'D2', gem),
    ],
  },
  {
    name: translatable('After You'),
    problem: translatable('The balls take turns to hold doors, so neither may go home too soon.'),
    medals: { seconds: 24, presses: 3 },
    parts: [
      rail(0, 0, 0, steel, 'U6', gate(on(1)), '+U2 U2', open, 'R2', hole),
      rail(0, 2, 0, 'R2', pad(2, 'hold')),
      rail(0, 4, 0, 'R2 +U2 U', gem),
      rail(5, 0, 0, red, 'U4', gate(on(2)), 'U3', gate(on(2)), '+U2 U', redHole),
      rail(0, 9, 2, 'R2', pad(2, 'hold')),
      rail(5, 6, 0, 'R2', pad(1, 'hold')),
    ],
  },
  {
    name: translatable('Lock Keeper'),
    problem: translatable('The red ball must be on a pad, then off, and then on again as the other goes round it.'),
    medals: { seconds: 27, presses: 3 },
    parts: [
      rail(0, 0, 0, steel, 'U3', gate(on(1)), 'U2', coil, '+U3 U', flag, 'U R2', gate(until(1)), 'R3', gap, 'R3 D4', gate(on(1)), '-D3 D', pad(2), 'D2', hole),
      rail(4, 5, 0, 'D2', red, 'D', gate(on(2)), 'D2', redHole),
      rail(2, 5, 0, pad(1, 'hold'), 'R4', pad(1, 'hold')),
      rail(8, 8, 3, 'L4', gem),
    ],
  },
]);

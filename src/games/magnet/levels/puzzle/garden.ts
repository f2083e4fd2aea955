import { translatable } from '../../../../sim/text';
import { flag, gap, gate, gem, hole, levelsOf, on, open, pad, rail, steel, timer, until } from './writing';

/** Junctions and jumps. */
// prettier-ignore
export const GARDEN = levelsOf('garden', [
  {
    name: translatable('Side Track'),
    problem: translatable('The pad is down a side track, and the magnet’s side picks the branch.'),
    medals: { seconds: 15, presses: 2 },
    parts: [
      rail(3, 0, 0, steel, 'U3 +U2 U2', gate(on(1)), 'U2 R3 -D2 D', hole),
      rail(3, 3, 0, 'L3 U3', pad(1)),
      rail(3, 6, 2, 'R2 D3', gem),
    ],
  },
  {
    name: translatable('Mind the Gap'),
    problem: translatable('A pull is too slow for a gap. It takes a push, or a hill.'),
    medals: { seconds: 15, presses: 3 },
    parts: [
      rail(0, 0, 0, steel, 'U3', gap, 'U3 R', flag, '+R5 R U3 L -L3 L', gap, 'L2', hole),
      rail(7, 6, 5, 'D2 L2', gap, 'L2 D2', gem),
    ],
  },
  {
    name: translatable('Easy Does It'),
    problem: translatable('Open corners throw a fast ball, and the last one comes just after a jump.'),
    medals: { seconds: 19, presses: 3 },
    parts: [
      rail(1, 0, 3, steel, 'U3', open, 'R -R2 R2', open, 'U', flag, 'U3', gap, 'U3', open, 'L +L3 L D3', hole),
      rail(6, 5, 1, 'L3', open, 'U2', gem),
    ],
  },
  {
    revision: 2,
    name: translatable('Drop In'),
    problem: translatable('The only way down is to be thrown on purpose, so finish upstairs first.'),
    medals: { seconds: 26, presses: 3 },
    parts: [
      rail(3, 0, 4, steel, 'U3', gap, 'U3 R3 U4 L2', pad(1)),
      rail(3, 6, 4, 'L2', open, 'U R'),
      rail(3, 6, 4, 'U2', pad(3)),
      rail(0, 9, 0, pad(2), 'D4', gate(on(3)), 'D2', gate(on(2)), 'D', gate(on(1)), 'D2', hole),
      rail(0, 4, 0, 'R7 U4', open),
      rail(2, 3, 0, 'R4 D2', gem, 'L', open),
    ],
  },
  {
    name: translatable('The Long Way'),
    problem: translatable('Each pad shuts the door on another, so the nearest must come last.'),
    medals: { seconds: 29, presses: 3 },
    parts: [
      rail(3, 0, 0, steel, 'U4', pad(1), 'U3', gate(until(1)), 'U4', pad(2)),
      rail(3, 2, 0, 'L3 +U3 U4 R2', gap, 'R4 -D3 L3'),
      rail(3, 2, 0, 'R', gate(on(1)), 'R', gate(on(2)), 'R D', gate(on(3)), 'D', hole),
      rail(5, 6, 0, 'D', gate(until(2)), 'D', pad(3)),
      rail(3, 6, 0, 'L2 D2', gem),
    ],
  },
  {
    revision: 2,
    name: translatable('Beat the Clock'),
    problem: translatable('The gate stays open for four seconds, which is enough only once the short cut is open.'),
    medals: { seconds: 34, presses: 5 },
    parts: [
      rail(0, 0, 0, steel, 'U4', timer(1, 4), '+U3 U2 R5', flag, 'D -D3 D4', gate(on(1)), 'D', hole),
      rail(0, 2, 0, 'R', gate(on(2)), 'R2', gap, 'R', gate(until(3)), 'R'),
      rail(7, 4, 0, 'D4', timer(3, 20)),
      rail(5, 4, 0, 'R2 U2', pad(2)),
      rail(2, 9, 3, 'D2', open, 'R D', gate(on(3)), 'D', gem),
    ],
  },
  {
    name: translatable('The Way Back'),
    problem: translatable('The pad shuts the way ahead, so touch the flag beyond it first, and no other flag before the fall.'),
    medals: { seconds: 21, presses: 2 },
    parts: [
      rail(3, 0, 3, steel, 'U3', gate(until(1)), 'U2', flag, 'U3', gap, 'U2 R2', gate(on(1)), 'R D2', hole),
      rail(3, 2, 3, 'L2', flag, 'L U2', open),
      rail(7, 2, 0, 'U5 L3 D'),
      rail(0, 5, 0, 'U R5', pad(1), 'R', open),
      rail(3, 2, 3, 'R3', open, 'U2', gem),
    ],
  },
  {
    name: translatable('Odd One Out'),
    problem: translatable('These pads switch at every visit, and each must be left the right way before the drop.'),
    medals: { seconds: 32, presses: 3 },
    parts: [
      rail(0, 0, 0, steel, 'U +U4 U2', pad(2, 'toggle'), 'U3 R3', gate(on(2)), 'R', gate(on(1)), '+R2 R', open, 'D2', pad(3)),
      rail(2, 10, 4, 'D2', pad(1, 'toggle'), 'D2 L2'),
      rail(2, 6, 4, 'R2', open),
      rail(2, 6, 4, 'D3', open, 'R', gem),
      rail(5, 7, 0, open, 'D3', gate(until(2)), 'D', gate(until(1)), 'D', gate(on(3)), 'D2 L2', hole),
    ],
  },
]);

import { translatable } from '../../../sim/text';
import type { Gate } from '../rules/setup';
import type { MagnetLevel } from './format';

function switched(padAt: number, at: number): Gate {
  return { kind: 'switch', padAt, at };
}

function timed(at: number, periodSeconds: number, openSeconds: number, earlySeconds = 0): Gate {
  return { kind: 'timed', at, periodSeconds, openSeconds, earlySeconds };
}

type Draft = Pick<MagnetLevel, 'name' | 'parSeconds' | 'path'> & Partial<MagnetLevel>;

const DRAFTS: readonly Draft[] = [
  // Teaches pulling.
  { name: translatable('First Pull'), parSeconds: 8, path: '+U12' },
  // Teaches steering: a magnet left beyond the corner traps the ball in the corner.
  { name: translatable('The Bend'), parSeconds: 12, path: 'U9 R6 D5' },
  // Long ramps, where pushing from behind saves time.
  { name: translatable('Push Off'), parSeconds: 15, path: '+U8 =R2 +D6 =R2 +U8', drift: 0.6 },
  // A spiral: the rail circles the goal before reaching it.
  { name: translatable('First Switch'), parSeconds: 15, path: 'U8 R5 D7 L3 U4', gates: [switched(6, 17)] },
  // One gate at the end of a run-up, so the player must time the start.
  {
    name: translatable('Timed Gate'),
    parSeconds: 18,
    path: '+U5 =U4 R6 D4 L3 D5 R3',
    drift: 0.4,
    gates: [timed(13, 3.4, 1.6)],
  },
  // Corners on the slope, and one flat section. If the magnet loses the ball, it rolls back down.
  {
    name: translatable('Uphill'),
    parSeconds: 20,
    path: '+R5 U4 L5 =U4 +R3 U2 R2 =U2',
    drift: 1.4,
    gates: [switched(15, 17)],
  },
  // No straights: the magnet has to stay close and keep turning.
  {
    name: translatable('Zig Zag'),
    parSeconds: 22,
    path: '+R2 U R2 U R2 U2 =L2 U L2 U L2 U2 +R2 U R2 U =R2 U2 L4',
    drift: 0.8,
    gates: [timed(14, 3, 1.5, 1), switched(19, 31)],
  },
  // A descent that ends at a timed gate: here the magnet is a brake.
  {
    name: translatable('Switchback'),
    parSeconds: 26,
    path: '+U10 =R2 -D8 =D2 R2 +U8 =U2 R2 -D5 =D3',
    drift: 1,
    gates: [timed(21, 3.4, 1.5), switched(33, 43)],
  },
  // A row of gates that open in sequence for a ball at the right speed.
  {
    name: translatable('Gauntlet'),
    parSeconds: 30,
    path: '+R6 =U3 L6 +U3 =R7 +U3 =L7 +U2 =R5',
    drift: 1.4,
    gates: [
      switched(8, 12),
      timed(20, 3, 1.5, 2),
      timed(23, 3, 1.5, 0.8),
      timed(31, 2.6, 1.2),
      switched(33, 40),
    ],
  },
  // Combines everything with a weaker magnet. The last timed gate is on the steepest ramp.
  {
    name: translatable('Mayhem'),
    parSeconds: 38,
    path: '+U9 =U2 R6 D11 L4 +U8 =U R2 D7',
    drift: 1.8,
    pull: 0.8,
    gates: [switched(10, 14), timed(21, 3, 1.4), switched(25, 30), timed(37, 3.2, 1.6, 1)],
  },
];

export const ORIGINAL_LEVELS: readonly MagnetLevel[] = DRAFTS.map(({ name, ...draft }, index) => ({
  format: 1,
  game: 'magnet',
  id: String(index + 1),
  revision: 1,
  name,
  number: index + 1,
  drift: 0,
  pull: 1,
  gates: [],
  tuning: {},
  ...draft,
}));

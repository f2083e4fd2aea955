import * as v from 'valibot';
import { numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';
import { MAX_MOVES, PATH_PATTERN } from './path';

/** Places along the rail are counted in moves from the start. */
const move = wholeIn(1, MAX_MOVES);
const seconds = numberIn(0.1, 60);

const gateSchema = v.variant('kind', [
  v.object({ kind: v.literal('switch'), at: move, padAt: move }),
  /** Open for the first `openSeconds` of every period, which begins `earlySeconds` before the level does. */
  v.object({
    kind: v.literal('timed'),
    at: move,
    periodSeconds: seconds,
    openSeconds: seconds,
    earlySeconds: numberIn(0, 60),
  }),
]);

const levelSchema = v.object({
  number: wholeIn(1, 999),
  name: v.pipe(v.string(), v.maxLength(40)),
  parSeconds: numberIn(1, 600),
  path: v.pipe(v.string(), v.maxLength(400), v.regex(PATH_PATTERN, 'A path is moves such as "+U4 =R2".')),
  /** Cells a second squared, downhill, wherever the rail slopes. */
  drift: numberIn(0, 20),
  /** Multiplies the magnet's attraction. */
  pull: numberIn(0, 10),
  gates: v.pipe(v.array(gateSchema), v.maxLength(20)),
});

// Lengths are in cells and times in seconds.
const tuningSchema = v.object({
  /** The acceleration toward a magnet at full grip. */
  attraction: numberIn(0, 50),
  /** The change of speed from a release at full grip. */
  repulsion: numberIn(0, 20),
  /** A repel regains its strength over this long, so that drumming on the screen gains nothing. */
  rechargeSeconds: seconds,
  /** Grip falls from 1 at the ball toward `farGrip`, and is halfway there at `reachCells`. */
  reachCells: numberIn(0.1, 50),
  farGrip: numberIn(0, 1),
  /** Slowing by a constant, by speed and by speed squared. */
  friction: v.object({ rolling: numberIn(0, 10), linear: numberIn(0, 10), square: numberIn(0, 2) }),
  maxSpeed: numberIn(0.1, 12),
  /** The share of its speed that the ball keeps in a bounce. */
  bounce: numberIn(0, 1),
});

export const setupSchema = v.object({ seed: seedSchema, level: levelSchema, tuning: tuningSchema });

export type Gate = v.InferOutput<typeof gateSchema>;
export type Level = v.InferOutput<typeof levelSchema>;
export type Tuning = v.InferOutput<typeof tuningSchema>;
export type MagnetSetup = v.InferOutput<typeof setupSchema>;

const TUNING: Tuning = {
  attraction: 5,
  repulsion: 2.8,
  rechargeSeconds: 0.7,
  reachCells: 2.2,
  farGrip: 0.26,
  friction: { rolling: 0.18, linear: 0.55, square: 0.55 },
  maxSpeed: 4.2,
  bounce: 0.55,
};

export function createSetup(level: Level, seed: number): MagnetSetup {
  return { seed, level, tuning: TUNING };
}

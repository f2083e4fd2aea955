import * as v from 'valibot';
import { numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';
import { MAX_MOVES, PATH_PATTERN } from './path';

/** Positions along the rail are counted in path moves from the start. */
const move = wholeIn(1, MAX_MOVES);
const seconds = numberIn(0.1, 60);

const gateSchema = v.variant('kind', [
  v.object({ kind: v.literal('switch'), at: move, padAt: move }),
  /**
   * The gate is open for the first `openSeconds` of each period. Its cycle starts `earlySeconds` before the
   * level does.
   */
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
  /** Downhill acceleration on slopes, in cells a second squared. */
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
  /** The time for a repel to recharge fully, so that rapid tapping gains nothing. */
  rechargeSeconds: seconds,
  /** Grip (the magnet's strength) falls with distance from 1 toward `farGrip`, and is halfway there at `reachCells`. */
  reachCells: numberIn(0.1, 50),
  farGrip: numberIn(0, 1),
  /** Deceleration terms: constant, proportional to speed, and proportional to speed squared. */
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

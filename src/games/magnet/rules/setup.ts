import * as v from 'valibot';
import { originSchema } from '../../../sim/levels/level';
import type { Problem } from '../../../sim/levels/Problem';
import { listOf, nameSchema, numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';
import { MAX_MOVES, parsePath, PATH_PATTERN, pathProblem } from './path';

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

export const courseSchema = v.object({
  /** Shown before its name. It also seeds the scenery. */
  number: wholeIn(1, 999),
  name: nameSchema,
  parSeconds: numberIn(1, 600),
  path: v.pipe(
    v.string(),
    v.maxLength(400),
    v.regex(PATH_PATTERN, () => t('A path is moves such as "+U4 =R2"')),
  ),
  /** Downhill acceleration on slopes, in cells a second squared. */
  drift: numberIn(0, 20),
  /** Multiplies the magnet's attraction. */
  pull: numberIn(0, 10),
  gates: listOf(gateSchema, 0, 20),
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
  /** Below this speed, the ball stops on contact and does not bounce. */
  minBounceSpeed: v.optional(numberIn(0, 12), 0.35),
  /** How fast a closing gate squeezes the ball out. */
  squeezeSpeed: v.optional(numberIn(0.1, 20), 5),
  /** The pull has no direction when the magnet is over the ball, so it fades out within about this distance. */
  coreCells: v.optional(numberIn(0.01, 2), 0.2),
  /** For a ball this near the magnet. Without it the ball would oscillate under a still finger. */
  damping: v.optional(v.object({ cells: numberIn(0.01, 2), perSecond: numberIn(0, 30) }), {
    cells: 0.4,
    perSecond: 5,
  }),
});

export const setupSchema = v.pipe(
  v.object({ origin: v.optional(originSchema), seed: seedSchema, level: courseSchema, tuning: tuningSchema }),
  v.transform((setup) => ({
    ...setup,
    origin: setup.origin ?? { id: String(setup.level.number), revision: 1 },
  })),
);

export type Gate = v.InferOutput<typeof gateSchema>;
export type Level = v.InferOutput<typeof courseSchema>;
export type Tuning = v.InferOutput<typeof tuningSchema>;
export type MagnetSetup = v.InferOutput<typeof setupSchema>;

export function setupProblems({ level: { path, gates } }: MagnetSetup): Problem[] {
  const moves = parsePath(path);
  const message = pathProblem(moves);
  if (message) return [{ path: 'level.path', message }];
  return gates.flatMap((gate, index) =>
    Object.entries(gate.kind === 'switch' ? { at: gate.at, padAt: gate.padAt } : { at: gate.at })
      .filter(([, move]) => move > moves.length)
      .map(([field, move]) => ({
        path: `level.gates.${index}.${field}`,
        message: t('Move {move} is beyond the end of the rail, which has {moves} moves', {
          move,
          moves: moves.length,
        }),
      })),
  );
}

import * as v from 'valibot';
import { originSchema } from '../../../../sim/levels/level';
import { listOf, numberIn, seedSchema, wholeIn } from '../../../../sim/levels/schemas';
import { t } from '../../../../sim/text';

export const WORLDS = ['garden', 'bath', 'works'] as const;
export type WorldId = (typeof WORLDS)[number];

export const WAYS = ['U', 'R', 'D', 'L'] as const;
export type Way = (typeof WAYS)[number];

export const WIRES = 4;
export const MAX_HEIGHT = 16;

const coordinate = wholeIn(0, 23);
/** In steps. A sloping cell has the height of its lower end. */
const height = wholeIn(0, MAX_HEIGHT);
const place = { x: coordinate, y: coordinate, height };
const way = v.picklist(WAYS);
const wire = wholeIn(1, WIRES);
const seconds = numberIn(0.1, 60);
const pole = v.picklist([1, -1]);

/**
 * What switches a machine on: a wire, or else a clock that changes it every `seconds`. With neither it is always on.
 * `inverted` swaps on and off.
 */
const drive = { wire: v.optional(wire), seconds: v.optional(seconds), inverted: v.optional(v.boolean()) };

const pieceSchema = v.variant('kind', [
  /** A ball starts here. Pole 1 is pulled by a held magnet, and -1 is pushed. Balls are numbered in the list's order. */
  v.strictObject({ kind: v.literal('ball'), ...place, pole }),
  v.strictObject({ kind: v.literal('hole'), ...place, ball: wholeIn(0, 1) }),
  v.strictObject({ kind: v.literal('gem'), ...place }),
  /** A checkpoint. */
  v.strictObject({ kind: v.literal('flag'), ...place }),
  v.strictObject({ kind: v.literal('gap'), ...place }),
  /** A corner or a dead end that has no wall. */
  v.strictObject({ kind: v.literal('open'), ...place }),
  v.strictObject({ kind: v.literal('coil'), ...place }),
  /** A `latch` stays on, a `toggle` changes at each visit, and a `hold` is on under a ball and for `seconds` after. */
  v.strictObject({
    kind: v.literal('pad'),
    ...place,
    wire,
    mode: v.picklist(['latch', 'toggle', 'hold']),
    /** If given, only a ball of this pole presses it. */
    pole: v.optional(pole),
    seconds: v.optional(seconds),
  }),
  /** It is open when it is on. */
  v.strictObject({ kind: v.literal('gate'), ...place, ...drive }),
  /** It lies along `way`, and across it when it is on. */
  v.strictObject({ kind: v.literal('turntable'), ...place, way, ...drive }),
  /** It lies along `way`, and is at the height `to` when it is on. */
  v.strictObject({ kind: v.literal('lift'), ...place, way, to: height, ...drive }),
  /** It covers three cells along `way`. At rest this end is down. */
  v.strictObject({ kind: v.literal('seesaw'), ...place, way }),
  /** It runs along `way` when it is on, and back when it is off. */
  v.strictObject({
    kind: v.literal('belt'),
    ...place,
    way,
    cells: wholeIn(1, 12),
    speed: numberIn(0.1, 6),
    ...drive,
  }),
  /** It stands beside the rail. Pole 1 acts as the player's does when held. */
  v.strictObject({ kind: v.literal('magnet'), ...place, pole, ...drive }),
  /** Lead. Over the rail it is a tunnel, and beside it a wall. */
  v.strictObject({ kind: v.literal('screen'), ...place, way, cells: wholeIn(1, 12) }),
]);

const railSchema = v.strictObject({
  ...place,
  path: v.pipe(
    v.string(),
    v.maxLength(200),
    v.regex(/^(?:(?:\+\+|--|[+-])?[UDLR]\d{0,2} ?)+$/, () => t('A rail is moves such as "U4 +R2 --D"')),
  ),
});

export const courseSchema = v.object({
  mode: v.literal('puzzle'),
  /** Only the look depends on it. */
  world: v.picklist(WORLDS),
  /** Rails that share a level cell are joined there. */
  rails: listOf(railSchema, 1, 30),
  pieces: listOf(pieceSchema, 2, 60),
  /** The most that a run may take, and still earn each medal. */
  medals: v.strictObject({ seconds: numberIn(1, 600), presses: wholeIn(1, 999) }),
});

// Lengths are in cells and times in seconds.
const tuningSchema = v.object({
  /** The acceleration of a still ball toward a magnet at full grip. It fades to nothing at `pullSpeed`. */
  attraction: numberIn(0, 50),
  pullSpeed: numberIn(0.1, 12),
  /** The pull takes this long to build up, so a tap neither drags a ball back nor steers it. */
  buildUpSeconds: seconds,
  /** Letting go this near a ball pushes nothing, and keeps the charge. */
  gentleCells: numberIn(0, 2),
  /** The change of speed from a release at full grip and full charge. */
  repulsion: numberIn(0, 20),
  rechargeSeconds: seconds,
  /** Grip falls with distance from 1 toward `farGrip`, and is halfway there at `reachCells`. */
  reachCells: numberIn(0.1, 50),
  farGrip: numberIn(0, 1),
  /** The pull has no direction when the magnet is over the ball, so it fades out within about this distance. */
  coreCells: numberIn(0.01, 2),
  /** A magnet held this near a ball brakes it. */
  damping: v.object({ cells: numberIn(0.01, 2), perSecond: numberIn(0, 30) }),
  friction: v.object({ rolling: numberIn(0, 10), linear: numberIn(0, 10), square: numberIn(0, 2) }),
  /** At most a fifth of a cell a tick, which is less than any ball, gate or track. */
  maxSpeed: numberIn(0.1, 12),
  /** Downhill acceleration, at one step a cell, at two, and on a see-saw at rest. */
  climb: v.object({ gentle: numberIn(0, 20), steep: numberIn(0, 20), seesaw: numberIn(0, 20) }),
  /** The share of the closing speed that is kept, against a wall and between balls. */
  bounce: numberIn(0, 1),
  knock: numberIn(0, 1),
  /** How far to one side the magnet must be held to pick that branch. */
  steerCells: numberIn(0, 1000),
  /** A slower ball falls into a gap, and a faster one than `cornerSpeed` is thrown off an open corner. */
  jumpSpeed: numberIn(0.1, 20),
  cornerSpeed: numberIn(0.1, 20),
  fallSeconds: numberIn(0.1, 1),
  /** How long a ball may lie under lead, out of the magnet's reach, before it is dropped. */
  trapdoorSeconds: seconds,
  /** A belt's acceleration, for each cell a second that the ball differs from it. */
  beltGrip: numberIn(0, 30),
  /** Its pull falls evenly to nothing at `reachCells`. */
  fixedMagnet: v.object({ attraction: numberIn(0, 50), reachCells: numberIn(0.1, 50) }),
  travelSeconds: v.object({ gate: seconds, turntable: seconds, lift: seconds, seesaw: seconds }),
});

export const setupSchema = v.object({
  origin: originSchema,
  seed: seedSchema,
  ...courseSchema.entries,
  tuning: tuningSchema,
});

export type Piece = v.InferOutput<typeof pieceSchema>;
export type PieceOf<Kind extends Piece['kind']> = Extract<Piece, { kind: Kind }>;
export type RailPath = v.InferOutput<typeof railSchema>;
export type Place = Pick<RailPath, 'x' | 'y' | 'height'>;
export type Tuning = v.InferOutput<typeof tuningSchema>;
export type PuzzleSetup = v.InferOutput<typeof setupSchema>;

export function piecesOf<Kind extends Piece['kind']>(
  pieces: readonly Piece[],
  ...kinds: Kind[]
): PieceOf<Kind>[] {
  return pieces.filter((piece): piece is PieceOf<Kind> => kinds.includes(piece.kind as Kind));
}

import * as v from 'valibot';
import type { Point } from '../../../sim/geometry/Route';
import type { BaseData } from '../../../sim/state/GameState';
import type { Rail } from './Rail';
import type { Level, Tuning } from './setup';

export interface Ball extends Point {
  /** Along the rail, in cells. */
  distance: number;
  /** Cells a second. Positive is toward the goal. */
  speed: number;
  /** `distance` before the latest tick. */
  previousDistance: number;
}

/** The magnet and the timer, which are the same on a single rail and in a puzzle. */
export interface HoldData extends BaseData {
  /** The timer runs from the first press. */
  started: boolean;
  timerTicks: number;
  holding: boolean;
  magnet: Point;
  /** The strength of the next repel, from 0 to 1. */
  charge: number;
  pushes: number;
}

export interface MagnetData extends HoldData {
  ball: Ball;
  /** For each of the level's gates. */
  gatesOpen: boolean[];
}

export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('press'), x: v.number(), y: v.number() }),
  v.object({ type: v.literal('move'), x: v.number(), y: v.number() }),
  v.object({ type: v.literal('release') }),
  /** Ends the hold without a repel. */
  v.object({ type: v.literal('cancel') }),
]);
export type MagnetCommand = v.InferOutput<typeof commandSchema>;

export function supersedes(next: MagnetCommand, command: MagnetCommand): boolean {
  return next.type === 'move' && command.type === 'move';
}

export type Refusal = 'finished' | 'alreadyHolding' | 'notHolding' | 'outOfBounds';

export type MagnetEvent =
  | { type: 'pressed' }
  /** `kick` is the change in the ball's speed. */
  | ({ type: 'repelled'; kick: number } & Point)
  | { type: 'bounced'; speed: number }
  | { type: 'padPressed'; gate: number }
  | { type: 'gateMoved'; gate: number; open: boolean }
  | { type: 'finished' };

/** The context passed to every rules function. */
export interface World {
  readonly level: Level;
  readonly tuning: Tuning;
  readonly rail: Rail;
  readonly data: MagnetData;
  readonly emit: (event: MagnetEvent) => void;
}

/** Pointer positions are rounded before they become commands, which keeps a link short. */
export function quantise({ x, y }: Readonly<Point>, stepsPerCell = 64): Point {
  return { x: Math.round(x * stepsPerCell) / stepsPerCell, y: Math.round(y * stepsPerCell) / stepsPerCell };
}

import type { Point } from '../../../../sim/geometry/Route';
import type { Frozen } from '../../../../sim/state/GameState';
import type { HoldData } from '../model';
import type { Course } from './Course';
import type { Tuning } from './setup';
import type { Spot, Track } from './Track';

export interface Ball extends Spot {
  /** In the air, `track` is where it will come down, and its position is where it left the rail. */
  status: 'rolling' | 'dropping' | 'falling' | 'home';
  track: number;
  along: number;
  /** Cells a second, toward the track's end 1. */
  speed: number;
  pole: number;
  /** The cell that a fall returns it to. */
  checkpoint: number;
  /** Ticks in the air, or lying under lead. */
  ticks: number;
}

export interface PuzzleData extends HoldData {
  presses: number;
  /** Since the latest press. */
  heldTicks: number;
  falls: number;
  balls: Ball[];
  /** For each pad: 0 if it is off. A `hold` pad counts down its ticks. */
  pads: number[];
  /** For each machine, from 0 (off) to 1 (on). */
  machines: number[];
  /** A bit for each gem that has been collected. */
  gems: number;
}

export type PuzzleEvent =
  | { type: 'pressed' }
  /** `kick` is the greatest change in a ball's speed. */
  | ({ type: 'repelled'; kick: number } & Point)
  | { type: 'bounced' | 'knocked'; ball: number; speed: number }
  | { type: 'jumped' | 'landed' | 'returned' | 'flipped' | 'sunk'; ball: number }
  | { type: 'fell'; ball: number; cause: FallCause; lands: boolean }
  | { type: 'flagReached' | 'gemTaken'; ball: number; cell: number }
  | { type: 'padSwitched'; pad: number; on: boolean }
  | { type: 'machineStarted'; machine: number; on: boolean }
  | { type: 'finished' };

export type FallCause = 'gap' | 'corner' | 'ledge' | 'lead';

/** The context passed to every rules function. */
export interface World {
  readonly course: Course;
  readonly tuning: Tuning;
  data: PuzzleData;
  readonly emit: (event: PuzzleEvent) => void;
}

/** For functions that only read. */
export type WorldView = Pick<World, 'course' | 'tuning'> & { readonly data: Frozen<PuzzleData> };

export function trackOf({ course }: Pick<World, 'course'>, ball: Readonly<Ball>): Track {
  return course.tracks[ball.track] as Track;
}

/** The position of the machine that carries a track. */
export function carrierPosition({ data }: WorldView, { carrier }: Track): number {
  return carrier < 0 ? 0 : (data.machines[carrier] as number);
}

export function copyData(data: Frozen<PuzzleData>): PuzzleData {
  return {
    ...data,
    magnet: { ...data.magnet },
    balls: data.balls.map((ball) => ({ ...ball })),
    pads: data.pads.slice(),
    machines: data.machines.slice(),
  };
}

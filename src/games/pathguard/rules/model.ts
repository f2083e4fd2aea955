import * as v from 'valibot';
import type { Board } from '../../../sim/geometry/board';
import type { Point, Route } from '../../../sim/geometry/Route';
import type { DefenceData } from './DefenceState';
import type { Tuning } from './setup';

export interface Tower extends Point {
  readonly id: number;
  readonly paid: number;
  /** Until a tower has seen a wave, selling it returns all that it cost. */
  hasSeenWave: boolean;
  /** Fractional, so that the average rate of fire matches `reloadSeconds` exactly. */
  reloadTicks: number;
}

export interface Enemy extends Point {
  readonly id: number;
  /** Absent for the first kind in the wave pattern. */
  readonly kind?: string;
  readonly cellsPerTick: number;
  /** Along the route, in cells. */
  distance: number;
  hitPoints: number;
}

export interface Shot extends Point {
  readonly targetId: number;
  /** Cells a tick. */
  dx: number;
  dy: number;
  ticksLeft: number;
}

export interface PathguardData extends DefenceData {
  unspawned: number;
  ticksToSpawn: number;
  towers: Tower[];
  /** In order of id. */
  enemies: Enemy[];
  shots: Shot[];
}

export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('build'), x: v.number(), y: v.number() }),
  v.object({ type: v.literal('sell'), x: v.number(), y: v.number() }),
  v.object({ type: v.literal('startWave') }),
]);
export type PathguardCommand = v.InferOutput<typeof commandSchema>;

export type Refusal =
  | 'gameOver'
  | 'outOfBounds'
  | 'onPath'
  | 'occupied'
  | 'waveRunning'
  | 'notEnoughCoins'
  | 'noTower'
  | 'notSellable'
  | 'notInThisMode';

export type PathguardEvent =
  | ({ type: 'built'; cost: number } & Point)
  | ({ type: 'sold'; refund: number } & Point)
  | { type: 'waveStarted'; wave: number }
  | { type: 'spawned' }
  | ({ type: 'fired' } & Point)
  | ({ type: 'hit'; enemyId: number } & Point)
  | ({ type: 'killed'; enemyId: number } & Point)
  | ({ type: 'leaked'; enemyId: number } & Point)
  | { type: 'waveCleared'; wave: number; reward: number }
  | { type: 'won' | 'lost' };

/** The context passed to every rules function. */
export interface World {
  readonly board: Board;
  readonly tuning: Tuning;
  readonly route: Route;
  readonly data: PathguardData;
  readonly emit: (event: PathguardEvent) => void;
}

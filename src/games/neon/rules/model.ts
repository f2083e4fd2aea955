import * as v from 'valibot';
import type { Point, Route } from '../../../sim/geometry/Route';
import type { BaseData } from '../../../sim/state/GameState';
import type { NeonSetup } from './setup';
import { TOWER_KINDS, type EnemyKind, type TowerKind } from './tuning';

export const TARGETINGS = ['nearest', 'first', 'last', 'strongest', 'weakest'] as const;
export type Targeting = (typeof TARGETINGS)[number];

export interface Tower extends Point {
  id: number;
  kind: TowerKind;
  /** 0 as built, then 1 and 2. */
  tier: number;
  targeting: Targeting;
  reloadTicks: number;
  spent: number;
  /** Whether it has stood through a tick of a wave. Until then it sells for all that it cost. */
  seenWave: boolean;
  damage: number;
  kills: number;
}

export interface Enemy extends Point {
  id: number;
  kind: EnemyKind;
  /** The number of the wave that it came with. */
  wave: number;
  distance: number;
  /** Its pace on the latest tick, after slowing. */
  cellsPerTick: number;
  slow: number;
  health: number;
  fullHealth: number;
  shield: number;
  fullShield: number;
  hitTick: number;
}

/** What deals damage. It outlives a tower that is sold or upgraded while its shot flies. */
export interface Blow {
  towerId: number;
  kind: TowerKind;
  damage: number;
}

/** A bolt follows its target and lands when it is due. A shell falls where its target was going to be. */
export interface Shot extends Blow {
  targetId: number;
  splashCells: number;
  firedTick: number;
  landsTick: number;
  from: Point;
  /** Where the target was expected to be. */
  to: Point;
}

export interface NeonData extends BaseData {
  credits: number;
  lives: number;
  wavesStarted: number;
  /** When the latest wave started, and how many of its enemies have come. */
  waveStartTick: number;
  spawned: number;
  /** The waves that have started and not yet paid their bonus. */
  openWaves: number[];
  nextId: number;
  towers: Tower[];
  /** In order of id. */
  enemies: Enemy[];
  shots: Shot[];
  kills: number;
  damageByKind: Record<TowerKind, number>;
  livesLostByWave: number[];
}

const cell = { x: v.pipe(v.number(), v.finite()), y: v.pipe(v.number(), v.finite()) };
export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('build'), kind: v.picklist(TOWER_KINDS), ...cell }),
  v.object({ type: v.literal('upgrade'), ...cell }),
  v.object({ type: v.literal('sell'), ...cell }),
  v.object({ type: v.literal('target'), targeting: v.picklist(TARGETINGS), ...cell }),
  v.object({ type: v.literal('startWave') }),
]);
export type NeonCommand = v.InferOutput<typeof commandSchema>;

export type Refusal =
  | 'gameOver'
  | 'outOfBounds'
  | 'onTrack'
  | 'noPlot'
  | 'occupied'
  | 'unavailable'
  | 'notEnoughCredits'
  | 'noTower'
  | 'fullyUpgraded'
  | 'stillSpawning'
  | 'noMoreWaves';

export type NeonEvent =
  | ({ type: 'built' | 'upgraded'; kind: TowerKind } & Point)
  | ({ type: 'sold'; kind: TowerKind; refund: number } & Point)
  | { type: 'waveStarted'; wave: number; earlyBonus: number }
  | { type: 'waveCleared'; wave: number; bonus: number }
  | { type: 'spawned'; kind: EnemyKind }
  /** `path` is where it aimed, or for lightning each enemy struck, in order. */
  | { type: 'fired'; towerId: number; kind: TowerKind; tier: number; from: Point; path: Point[] }
  | ({ type: 'landed'; kind: TowerKind; splashCells: number } & Point)
  | ({ type: 'shieldBroken' } & Point)
  | ({ type: 'killed' | 'leaked'; enemyId: number; kind: EnemyKind } & Point)
  | { type: 'won' | 'lost' };

/** One enemy of a wave, and when it comes. */
export interface Arrival {
  readonly kind: EnemyKind;
  readonly ticksIn: number;
}

/** What each mechanic works on. */
export interface World extends Pick<NeonSetup, 'track' | 'waves' | 'tuning'> {
  readonly route: Route;
  /** For each wave, in order of time. */
  readonly arrivals: readonly (readonly Arrival[])[];
  readonly data: NeonData;
  emit(event: NeonEvent): void;
}

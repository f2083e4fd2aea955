import * as v from 'valibot';
import type { Point } from '../../../sim/geometry/Route';
import { idSchema } from '../../../sim/levels/schemas';
import type { BaseData } from '../../../sim/state/GameState';
import type {
  BossStatus,
  Circle,
  EnemyStatus,
  Mission,
  MissionData,
  MissionEvent,
  MissionRefusal,
  TowerStatus,
} from './mission/model';
import { ABILITIES } from './mission/tuning';
import type { NeonSetup } from './setup';
import type { PlotKind } from './track';
import type { Ways } from './Ways';

export const TARGETINGS = ['nearest', 'first', 'last', 'strongest', 'weakest'] as const;
export type Targeting = (typeof TARGETINGS)[number];

export interface Tower extends Point {
  id: number;
  kind: string;
  /** 0 as built, then 1 and 2. Specialising changes its kind, and its tier is 0 again. */
  tier: number;
  targeting: Targeting;
  reloadTicks: number;
  spent: number;
  /** Whether the tower has existed during a wave. Until then, selling it refunds its full cost. */
  seenWave: boolean;
  damage: number;
  kills: number;
  plot?: PlotKind;
  status?: TowerStatus;
}

export interface Enemy extends Point {
  id: number;
  kind: string;
  /** The number of the wave that it came with. */
  wave: number;
  /** Without one it follows the main route. */
  way?: number;
  /** Along its way. */
  distance: number;
  /** The enemy's speed on the latest tick, after slowing. */
  cellsPerTick: number;
  slow: number;
  health: number;
  fullHealth: number;
  shield: number;
  fullShield: number;
  hitTick: number;
  status?: EnemyStatus;
  boss?: BossStatus;
}

/**
 * The source and size of a hit. It is a copy, so it stays valid if the tower is sold or upgraded while the
 * shot flies.
 */
export interface Blow {
  towerId: number;
  kind: string;
  damage: number;
}

/** A bolt homes on its target and hits on `landsTick`. A shell lands at the target's predicted position. */
export interface Shot extends Blow {
  targetId: number;
  splashCells: number;
  firedTick: number;
  landsTick: number;
  from: Point;
  /** The target's predicted position at `landsTick`. */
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
  damageByKind: Record<string, number>;
  livesLostByWave: number[];
  mission?: MissionData;
}

const cell = { x: v.pipe(v.number(), v.finite()), y: v.pipe(v.number(), v.finite()) };
export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('build'), kind: idSchema, ...cell }),
  v.object({ type: v.literal('upgrade'), ...cell }),
  v.object({ type: v.literal('sell'), ...cell }),
  v.object({ type: v.literal('target'), targeting: v.picklist(TARGETINGS), ...cell }),
  v.object({ type: v.literal('startWave') }),
  v.object({ type: v.literal('specialise'), kind: idSchema, ...cell }),
  v.object({ type: v.literal('discharge'), ...cell }),
  v.object({ type: v.literal('switch'), ...cell }),
  v.object({ type: v.literal('ability'), ability: v.picklist(ABILITIES), ...cell }),
  /** During a mission's last wave, it puts endless waves in place of the victory. */
  v.object({ type: v.literal('endless') }),
]);
export type NeonCommand = v.InferOutput<typeof commandSchema>;

export type Refusal =
  | MissionRefusal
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
  | MissionEvent
  | ({ type: 'built' | 'upgraded'; kind: string } & Point)
  | ({ type: 'sold'; kind: string; refund: number } & Point)
  | { type: 'waveStarted'; wave: number; earlyBonus: number }
  | { type: 'waveCleared'; wave: number; bonus: number }
  | { type: 'spawned'; kind: string }
  /** `path` holds the aim point, or for lightning or a discharge the position of each enemy hit, in order. */
  | { type: 'fired'; towerId: number; kind: string; tier: number; from: Point; path: Point[] }
  | ({ type: 'landed'; kind: string; splashCells: number } & Point)
  | ({ type: 'shieldBroken' } & Point)
  | ({ type: 'killed' | 'leaked'; enemyId: number; kind: string } & Point)
  | { type: 'won' | 'lost' };

/** One enemy of a wave, and when it comes. */
export interface Arrival {
  readonly kind: string;
  readonly gate: number;
  readonly ticksIn: number;
}

/** The context passed to every rules function. */
export interface World extends Pick<NeonSetup, 'track' | 'waves' | 'tuning'> {
  readonly ways: Ways;
  /** Each wave's spawns, in time order. */
  readonly arrivals: readonly (readonly Arrival[])[];
  readonly data: NeonData;
  /** The shots in flight at each enemy, by its id, in the order of `data.shots`. */
  readonly shotsAt: Map<number, Shot[]>;
  /** The domes that are up. */
  readonly domes: Circle[];
  mission: Mission | undefined;
  emit(event: NeonEvent): void;
}

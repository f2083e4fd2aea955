import * as v from 'valibot';
import type { Point } from '../../../sim/geometry/Route';
import { wholeIn } from '../../../sim/levels/schemas';
import type { BaseData } from '../../../sim/state/GameState';
import type { BastionSetup } from './setup';
import type { SpatialGrid } from './SpatialGrid';
import type { EnemyKind, Stat } from './tuning';

// The tower stands at the origin.

export interface Enemy extends Point {
  id: number;
  kind: EnemyKind;
  /** From its type, kept here for the crowd's inner loop. */
  radius: number;
  mass: number;
  /** How far it moved on the latest tick. */
  dx: number;
  dy: number;
  /** The share of its speed that it is using. It eases off behind a queue. */
  pace: number;
  blocked: boolean;
  /** How far it has walked, which its gait follows. */
  strides: number;
  health: number;
  fullHealth: number;
  /** The damage of the arrows that are flying at it. */
  incoming: number;
  /** From 0 to 1, when it strikes. */
  windUp: number;
  stunTicks: number;
  slow: number;
  /** Cells that a hook has still to drag it. */
  drag: number;
  hitTick: number;
}

/** It deals its damage on the tick that it lands, and is gone. */
export interface Missile {
  damage: number;
  firedTick: number;
  landsTick: number;
  /** An arrow's target, as last seen. A bolt's source. */
  far: Point;
}

export interface Arrow extends Missile {
  targetId: number;
}

export interface Tar extends Point {
  radius: number;
  slow: number;
  damagePerSecond: number;
  ticksLeft: number;
}

export interface Arrival extends Point {
  kind: EnemyKind;
  tick: number;
}

/** One copy of a card. `type` is its place in the tuning's table. */
export interface Copy {
  id: number;
  type: number;
}

/** `ready` is before the first wave. In the last two the game waits for a choice. */
export type Phase = 'ready' | 'fight' | 'upgrade' | 'reward';

export interface BastionData extends BaseData {
  phase: Phase;
  /** The wave being fought, or last fought. 0 before the first. */
  wave: number;
  health: number;
  barrier: number;
  energy: number;
  /** From cards, until the wave ends. */
  boosts: Record<Stat, number>;
  /** Places in the tuning's table. */
  upgrades: number[];
  /** Each timer runs from 0 to 1, at whatever its rate is on the tick. */
  charge: { melee: number; ranged: number; draw: number };
  drawPile: Copy[];
  hand: Copy[];
  discards: Copy[];
  /** The card types on offer. */
  offer: number[];
  /** Still to come in this wave, the soonest last. */
  arrivals: Arrival[];
  rageTick: number;
  enemies: Enemy[];
  arrows: Arrow[];
  bolts: Missile[];
  tars: Tar[];
  nextId: number;
  kills: number;
  cardsPlayed: number;
  damageTaken: Record<EnemyKind, number>;
  /** Separate streams, so that a different deck meets the same enemies. */
  luck: Record<'course' | 'deck' | 'rewards', number[]>;
}

const index = wholeIn(0, 1000);
const coordinate = v.optional(v.pipe(v.number(), v.finite()));
export const commandSchema = v.variant('type', [
  v.object({ type: v.picklist(['start', 'skip']) }),
  v.object({ type: v.literal('play'), slot: index, x: coordinate, y: coordinate }),
  v.object({ type: v.literal('discard'), slot: index }),
  /** One of the cards, or of the upgrades, on offer. */
  v.object({ type: v.literal('take'), choice: index }),
  v.object({ type: v.literal('remove'), card: v.string() }),
]);
export type BastionCommand = v.InferOutput<typeof commandSchema>;

export type Refusal =
  'gameOver' | 'notNow' | 'noCard' | 'notEnoughEnergy' | 'needsAim' | 'outOfBounds' | 'deckTooSmall';

export type BastionEvent =
  | { type: 'waveStarted' | 'waveCleared'; wave: number }
  | { type: 'drawn' | 'reshuffled' | 'swung' | 'loosed' | 'enraged' | 'chosen' | 'won' | 'lost' }
  | { type: 'discarded'; copy: Copy }
  | ({ type: 'played'; copy: Copy } & Point)
  | ({ type: 'spawned' | 'killed' | 'shot'; kind: EnemyKind } & Point)
  | ({ type: 'burned'; radius: number } & Point)
  /** The position is the attacker's. */
  | ({ type: 'struck'; kind: EnemyKind; damage: number } & Point);

/** What each mechanic works on. */
export interface World extends Omit<BastionSetup, 'seed'> {
  readonly data: BastionData;
  /** Filled afresh at each use. */
  readonly grid: SpatialGrid;
  emit(event: BastionEvent): void;
}

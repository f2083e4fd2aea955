import * as v from 'valibot';
import type { Point } from '../../../sim/geometry/Route';
import { wholeIn } from '../../../sim/levels/schemas';
import type { BaseData } from '../../../sim/state/GameState';
import type { BastionSetup } from './setup';
import type { SpatialGrid } from './SpatialGrid';
import type { Stat } from './tuning';

// The tower stands at the origin.

export interface Enemy extends Point {
  id: number;
  kind: string;
  /** Copied from the enemy's type, to speed up the collision loop. */
  radius: number;
  mass: number;
  /** How far it moved on the latest tick. */
  dx: number;
  dy: number;
  /** The fraction of its full speed that the enemy is moving at. It drops while the enemy is blocked. */
  pace: number;
  blocked: boolean;
  /** The distance walked, which drives the walk animation. */
  strides: number;
  health: number;
  fullHealth: number;
  /** The damage of the arrows that are flying at it. */
  incoming: number;
  /** Attack progress, from 0 to 1. The enemy strikes at 1. */
  windUp: number;
  stunTicks: number;
  slow: number;
  /** The remaining distance that a hook will drag the enemy, in cells. */
  drag: number;
  hitTick: number;
}

/** A missile deals its damage on `landsTick` and is then removed. */
export interface Missile {
  damage: number;
  firedTick: number;
  landsTick: number;
  /** The end of the flight away from the tower: an arrow's target position when fired, or a bolt's origin. */
  far: Point;
}

export interface Bolt extends Missile {
  /** Who shot it. Absent for the first kind of enemy that stands off. */
  kind?: string;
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
  kind: string;
  tick: number;
}

/** One copy of a card. `type` is an index into `tuning.cards`. */
export interface Copy {
  id: number;
  type: number;
  /** Until this tick it stays among the discards. */
  restsUntil?: number;
}

/** `ready` is before the first wave. In `upgrade` and `reward` the game waits for the player's choice. */
export type Phase = 'ready' | 'fight' | 'upgrade' | 'reward';

export interface BastionData extends BaseData {
  phase: Phase;
  /** The wave being fought, or last fought. 0 before the first. */
  wave: number;
  health: number;
  barrier: number;
  energy: number;
  /** Stat bonuses from cards. They last until the wave ends. */
  boosts: Record<Stat, number>;
  /** Indices into `tuning.upgrades`. */
  upgrades: number[];
  /** Timers that fill from 0 to 1. Each tick adds the current rate, so boosts apply at once. */
  charge: { melee: number; ranged: number; draw: number };
  drawPile: Copy[];
  hand: Copy[];
  discards: Copy[];
  /** The card types on offer. */
  offer: number[];
  /** Enemies yet to spawn in this wave, sorted so that the next is last. */
  arrivals: Arrival[];
  rageTick: number;
  enemies: Enemy[];
  arrows: Arrow[];
  bolts: Bolt[];
  tars: Tar[];
  nextId: number;
  kills: number;
  cardsPlayed: number;
  damageTaken: Record<string, number>;
  /** Saved random generator states. They are separate so that the player's deck does not affect which enemies spawn. */
  luck: Record<'course' | 'deck' | 'rewards', number[]>;
}

const index = wholeIn(0, 1000);
const coordinate = v.optional(v.pipe(v.number(), v.finite()));
export const commandSchema = v.variant('type', [
  v.object({ type: v.picklist(['start', 'skip']) }),
  v.object({ type: v.literal('play'), slot: index, x: coordinate, y: coordinate }),
  v.object({ type: v.literal('discard'), slot: index }),
  /** `choice` is an index into the cards or upgrades on offer. */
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
  | ({ type: 'spawned' | 'killed' | 'shot'; kind: string } & Point)
  | ({ type: 'burned'; radius: number } & Point)
  /** The position is the attacker's. */
  | ({ type: 'struck'; kind: string; damage: number } & Point);

/** The context passed to every rules function. */
export interface World extends Omit<BastionSetup, 'seed' | 'origin'> {
  /** The kinds of enemy, in their order. */
  readonly kinds: readonly string[];
  readonly data: BastionData;
  /** Scratch space, refilled on every use. */
  readonly grid: SpatialGrid;
  emit(event: BastionEvent): void;
}

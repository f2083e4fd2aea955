import * as v from 'valibot';
import type { Cell } from '../../../../sim/geometry/board';
import type { Point } from '../../../../sim/geometry/Route';
import { idSchema } from '../../../../sim/levels/schemas';
import type { DefenceData } from '../DefenceState';
import type { Walker } from './FlowField';
import type { Weapon } from './setup';
import type { Placement } from './shapes';

/** A tower or a machine. */
export interface Building {
  readonly id: number;
  paid: number;
  /** What selling it returns: all that was paid, until a wave starts. */
  refund: number;
  /** Fractional, so that the average rate of fire matches `reloadSeconds` exactly. */
  reloadTicks: number;
}

export interface Tower extends Building, Cell {}

/** Its towers stay in `towers`, as walls, but no longer fire. */
export interface Machine extends Building, Placement {
  /** 1 once it is upgraded. */
  tier: number;
}

/** `cell` is the one that it is on its way to. */
export interface Enemy extends Walker, Point {
  readonly id: number;
  readonly kind: string;
  readonly spawn: number;
  readonly fullHealth: number;
  health: number;
  /** The cell that it has left, the distance from there to `cell`, and how much of that it has covered. */
  from: number;
  span: number;
  covered: number;
  /** From `cell` to the goal. */
  cellsAfter: number;
  /** How many cells it has gone without turning. */
  straight: number;
  /** While it is above 0 the enemy stands still, stunned or smashing. */
  haltTicks: number;
  /** From the strongest toll that it has heard, until `tollTicks` run out. */
  slow: number;
  frailty: number;
  tollTicks: number;
  dropTicks: number;
}

/** It follows its target, and lands where that was last seen. */
export interface Shell extends Point {
  readonly targetId: number;
  readonly from: Point;
  readonly damage: number;
  readonly splashCells: number;
  readonly flightTicks: number;
  ticks: number;
}

/** How one building stood before a command. With neither `tower` nor `machine`, it did not exist. */
export interface UndoStep {
  readonly id: number;
  readonly coins: number;
  readonly tower?: Tower;
  readonly machine?: Machine;
}

export interface MazeData extends DefenceData {
  /** All three are in order of id. */
  towers: Tower[];
  machines: Machine[];
  enemies: Enemy[];
  shells: Shell[];
  /** Which of the wave's offers is chosen. */
  offer: number;
  waveTicks: number;
  /** How many of each pack have come. */
  spawned: number[];
  /** The cells whose towers have been smashed. They are mended when the wave ends. */
  broken: number[];
  /** Since the last wave, with the latest last. */
  undo: UndoStep[];
  leaks: { readonly kind: string; count: number }[];
}

const cell = { x: v.number(), y: v.number() };

export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('build'), ...cell }),
  /** On a machine's cell, it splits the machine into its towers. */
  v.object({ type: v.literal('sell'), ...cell }),
  v.object({ type: v.literal('fuse'), kind: idSchema, ...cell, turn: v.optional(v.number(), 0) }),
  v.object({ type: v.literal('upgrade'), ...cell }),
  v.object({ type: v.literal('undo') }),
  v.object({ type: v.literal('choose'), offer: v.number() }),
  v.object({ type: v.literal('startWave') }),
]);
export type MazeCommand = v.InferOutput<typeof commandSchema>;

export type Refusal =
  | 'gameOver'
  | 'outOfBounds'
  | 'waveRunning'
  | 'badGround'
  | 'occupied'
  | 'wouldSeal'
  | 'notEnoughCoins'
  | 'noTower'
  | 'noSuchMachine'
  | 'notAShape'
  | 'noMachine'
  | 'fullyUpgraded'
  | 'nothingToUndo'
  | 'noSuchOffer';

export type MazeEvent =
  | ({ type: 'built' } & Point)
  | ({ type: 'sold' | 'split'; refund: number } & Point)
  | ({ type: 'fused' | 'upgraded'; id: number } & Point)
  | { type: 'undone' | 'bridgesOpened' | 'won' | 'lost' }
  | { type: 'waveStarted'; wave: number }
  | { type: 'waveCleared'; wave: number; reward: number }
  | { type: 'spawned'; kind: string; spawn: number }
  /** `at` is each place that it struck, in order. */
  | { type: 'fired'; id: number; attack: Weapon['attack']; at: (Point & { flies?: boolean })[] }
  | ({ type: 'burst'; splashCells: number } & Point)
  | { type: 'hit'; enemyId: number }
  | ({ type: 'killed' | 'leaked'; enemyId: number; kind: string } & Point)
  | ({ type: 'smashed' | 'leapt' } & Point);

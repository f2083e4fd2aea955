import * as v from 'valibot';
import { wholeIn } from '../../../sim/levels/schemas';
import type { BaseData } from '../../../sim/state/GameState';
import type { Optics } from './Optics';
import type { LumenSetup } from './setup';

export interface Fixture {
  kind: string;
  socket: number;
  /** For each power slot in the fixture, the tick at which that slot starts to give light. */
  slots: number[];
  /** After a move, the fixture is dark until this tick. */
  refitTick: number;
  /** How many of its slots are giving light. */
  lit: number;
}

export interface Shadow {
  id: number;
  kind: string;
  distance: number;
  pacesPerTick: number;
  health: number;
  fullHealth: number;
  /** The last tick on which the shadow was in light. */
  litTick: number;
}

export interface LumenData extends BaseData {
  /** Ticks since the night began, which is when the player first powered a light. */
  nightTicks: number;
  begun: boolean;
  districts: number;
  graceTick: number;
  /** Fixtures that the player has received but not placed. The first is placed next. */
  crate: string[];
  spareSlots: number;
  fixtures: Fixture[];
  shadows: Shadow[];
  giftsGiven: number;
  arrived: number;
  /** From 0 to 1. */
  flashCharge: number;
  /** The distance along the road of the Flash wavefront, which moves toward 0. It is 0 when no Flash is running. */
  flashFront: number;
  burned: number;
}

const socket = wholeIn(0, 1000);
export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('place'), socket }),
  /** Without `from`, the command uses a spare slot. */
  v.object({ type: v.literal('power'), from: v.optional(socket), to: socket }),
  v.object({ type: v.literal('move'), from: socket, to: socket }),
  v.object({ type: v.literal('flash') }),
]);
export type LumenCommand = v.InferOutput<typeof commandSchema>;

export type Refusal =
  | 'gameOver'
  | 'noSocket'
  | 'occupied'
  | 'nothingToPlace'
  | 'noFixture'
  | 'noPower'
  | 'full'
  | 'takesNoPower'
  | 'notCharged';

export type LumenEvent =
  | { type: 'given'; kind: string }
  | { type: 'placed' | 'moved' | 'lit'; socket: number }
  | { type: 'powered'; from: number | undefined; to: number }
  | { type: 'arrived' | 'burned' | 'absorbed'; kind: string; distance: number }
  | { type: 'districtLost' | 'charged' | 'flashed' | 'won' | 'lost' };

/** The context passed to every rules function. */
export interface World extends Omit<LumenSetup, 'seed' | 'night' | 'origin'> {
  readonly data: LumenData;
  readonly optics: Optics;
  emit(event: LumenEvent): void;
}

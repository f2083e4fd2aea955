import * as v from 'valibot';
import { wholeIn } from '../../../sim/levels/schemas';
import type { BaseData } from '../../../sim/state/GameState';
import type { Optics } from './Optics';
import type { FixtureKind, LumenSetup, ShadowKind } from './setup';

export interface Fixture {
  kind: FixtureKind;
  socket: number;
  /** For each slot that it holds, the tick from which that slot gives light. */
  slots: number[];
  /** After a move it stands dark until this tick. */
  refitTick: number;
  /** How many of its slots are giving light. */
  lit: number;
}

export interface Shadow {
  id: number;
  kind: ShadowKind;
  distance: number;
  pacesPerTick: number;
  health: number;
  fullHealth: number;
  /** When it last stood in light. */
  litTick: number;
}

export interface LumenData extends BaseData {
  /** The night waits for the first light to be powered, and this counts from then. */
  nightTicks: number;
  begun: boolean;
  districts: number;
  graceTick: number;
  /** Handed out and not yet placed, the first in hand. */
  crate: FixtureKind[];
  spareSlots: number;
  fixtures: Fixture[];
  shadows: Shadow[];
  giftsGiven: number;
  arrived: number;
  /** From 0 to 1. */
  flashCharge: number;
  /** How far up the road the cascade has still to go. 0 when there is none. */
  flashFront: number;
  burned: number;
}

const socket = wholeIn(0, 1000);
export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('place'), socket }),
  /** Without `from`, it takes a spare slot. */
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
  | { type: 'given'; kind: FixtureKind | 'slot' }
  | { type: 'placed' | 'moved' | 'lit'; socket: number }
  | { type: 'powered'; from: number | undefined; to: number }
  | { type: 'arrived' | 'burned' | 'absorbed'; kind: ShadowKind; distance: number }
  | { type: 'districtLost' | 'charged' | 'flashed' | 'won' | 'lost' };

/** What each mechanic works on. */
export interface World extends Omit<LumenSetup, 'seed' | 'night'> {
  readonly data: LumenData;
  readonly optics: Optics;
  emit(event: LumenEvent): void;
}

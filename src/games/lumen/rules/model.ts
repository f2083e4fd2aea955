import * as v from 'valibot';
import type { Point } from '../../../sim/geometry/Route';
import { idSchema, wholeIn } from '../../../sim/levels/schemas';
import type { BaseData } from '../../../sim/state/GameState';

export interface Fixture {
  kind: string;
  socket: number;
  /** For each power slot in the fixture, the tick at which that slot starts to give light. */
  slots: number[];
  /** After a move or a moth, the fixture is dark until this tick. */
  refitTick: number;
  /** How many of its slots are giving light. */
  lit: number;
  /** For one with a battery: the ticks that it can work with no power. */
  charge?: number;
  /** For a tracking light: where its spot is. */
  aim?: Point;
}

export interface Shadow {
  id: number;
  kind: string;
  /** Along its road. */
  distance: number;
  pacesPerTick: number;
  health: number;
  fullHealth: number;
  /** The last tick on which the shadow was in light. */
  litTick: number;
  /** Absent in a town with one road. */
  road?: number;
  /** For one that flies, and so leaves the road. */
  at?: Point;
}

export interface NetworkData {
  /** The boxes whose breakers are on, newest first. That is the order in which they get power. */
  on: number[];
  /** The spare cables that have been laid. */
  laid: number[];
  /** For each cable, the tick at which a cut or a trip is mended. It is 0 while the cable is whole. */
  mendTicks: number[];
  fuses: number;
  overload: { box: number; cable: number; untilTick: number } | null;
  /** The ferry's next or current crossing, and the ticks that it has sailed on that one. */
  crossing: number;
  sailedTicks: number;
  /** What cost each district. */
  losses: Loss[];
}

/** `kind` is that of the shadow that got through, or of the fixture whose battery ran out. */
export type Loss = { cause: 'shadow' | 'battery'; kind: string } | { cause: 'ferry' };

export interface LumenData extends BaseData {
  /** Ticks since the night began: at the first powered light or, on a network, when the player said so. */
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
  /** The progress along the roads of the Flash wavefront, which moves toward 0. It is 0 when no Flash is running. */
  flashFront: number;
  burned: number;
  /** Only in a town with wiring. */
  network?: NetworkData;
}

const index = wholeIn(0, 1000);
export const commandSchema = v.variant('type', [
  /** Without `kind`, it places the first fixture in the crate. */
  v.object({ type: v.literal('place'), socket: index, kind: v.optional(idSchema) }),
  /** Without `from`, the command uses a spare slot. */
  v.object({ type: v.literal('power'), from: v.optional(index), to: index }),
  v.object({ type: v.literal('move'), from: index, to: index }),
  v.object({ type: v.literal('flash') }),
  // The rest are for a network.
  v.object({ type: v.literal('remove'), socket: index }),
  v.object({ type: v.literal('lay'), cable: index }),
  v.object({ type: v.literal('lift'), cable: index }),
  v.object({ type: v.literal('begin') }),
  v.object({ type: v.literal('switchOn'), box: index }),
  v.object({ type: v.literal('switchOff'), box: index }),
  v.object({ type: v.literal('overload'), box: index }),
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
  | 'notCharged'
  | 'noNetwork'
  | 'useBreakers'
  | 'onlyAtDusk'
  | 'onlyAtNight'
  | 'fixedInPlace'
  | 'noDuct'
  | 'alreadyLaid'
  | 'notLaid'
  | 'notEnoughCable'
  | 'noBox'
  | 'emptyBranch'
  | 'noCable'
  | 'cableDown'
  | 'alreadyOn'
  | 'notOn'
  | 'notLit'
  | 'noFuse'
  | 'overloading';

export type LumenEvent =
  | { type: 'given'; kind: string }
  | { type: 'placed' | 'moved' | 'removed' | 'lit' | 'smothered'; socket: number }
  | { type: 'powered'; from: number | undefined; to: number }
  | { type: 'arrived' | 'burned' | 'absorbed' | 'drowned' | 'split'; kind: string; at: Point }
  | { type: 'switchedOn' | 'switchedOff' | 'overloaded'; box: number }
  | { type: 'laid' | 'lifted' | 'cut' | 'tripped' | 'mended'; cable: number }
  | { type: 'districtLost'; loss: Loss }
  | { type: 'begun' | 'ferryHome' | 'charged' | 'flashed' | 'won' | 'lost' };

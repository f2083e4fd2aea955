import type { Pair } from '../../src/games/lumen/content/towns';
import type { Sheet } from './Sheet';

/** Something that stands on the ground. It paints itself with its foot at the origin, and y running down. */
export interface Prop {
  readonly halfWidth: number;
  readonly height: number;
  paint(sheet: Sheet): void;
}

export interface Scatter {
  readonly prop: Prop;
  /** Tries a square pace. Those that would hide the play are dropped. */
  readonly density: number;
  readonly scale: readonly [least: number, most: number];
  /** From 0, for anywhere, to about 0.6, for a few tight groups. */
  readonly clumping?: number;
  readonly afloat?: boolean;
}

export type Paving = 'gravel' | 'cobbles' | 'flags' | 'steps' | 'planks' | 'snow';

/** What one town's painting is made of. Land is in its own colours, since the shader adds the night. Positions are on the board. */
export interface Recipe {
  /** Each from dark to light. The sky and the sea are in their night colours. */
  readonly sky: readonly string[];
  readonly sea: readonly string[];
  readonly ground: readonly string[];
  readonly rock: readonly string[];
  /** From 0 to 1. */
  readonly clouds: number;
  readonly surf: number;
  readonly land: readonly Pair[];
  /** How ragged the coast is, and how far it drops to the sea, in paces. */
  readonly raggedness: number;
  readonly cliff: number;
  /** Ground that the tide covers. */
  readonly flats?: readonly Pair[];
  readonly cover: 'grass' | 'paving' | 'snow' | 'terraces';
  readonly flowers?: readonly string[];
  readonly road: {
    readonly color: string;
    readonly paving: Paving;
    readonly except?: Readonly<Record<number, Paving>>;
  };
  /** The colour of the posts along the verge. */
  readonly fence?: string;
  /** Each stands on the nearest clear ground to its place. */
  readonly landmarks: readonly {
    readonly prop: Prop;
    readonly near: Pair;
    readonly scale?: number;
    readonly afloat?: boolean;
  }[];
  readonly scatters: readonly Scatter[];
}

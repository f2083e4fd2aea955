import { FIXTURES } from '../content/tuning';
import { shadowType, type LumenSetup, type ShadowType } from '../rules/setup';

/** Shadows of one kind that come down one road, close together. */
export interface ForetoldPack {
  readonly seconds: number;
  readonly road: number;
  readonly kind: string;
  /** How many lamps each of them must pass to be burned. */
  readonly lamps: number;
  count: number;
  lastSeconds: number;
}

export interface Forecast {
  readonly packs: readonly ForetoldPack[];
  readonly entrances: readonly { readonly road: number; readonly letter: string }[];
}

export const MOST_LAMPS_SHOWN = 6;
const LONGEST_GAP_SECONDS = 4;
/** The road that a lamp on the verge lights, on three slots. */
const LAMP_PACES = 3.3;
const LAMP_BURN = FIXTURES.find(({ id }) => id === 'lamp')?.burn.at(-1) ?? 1;

/** Strength, in the unit that a player plans in: passes through a lamp on full power. */
export function lampsToBurn(health: number, { pacesPerSecond }: ShadowType): number {
  return Math.ceil((health * pacesPerSecond) / (LAMP_PACES * LAMP_BURN));
}

/** The night's arrivals, as the player is told them. */
export function foretell({ arrivals, tuning }: LumenSetup): Forecast {
  const packs: ForetoldPack[] = [];
  for (const { seconds, kind, toughness, road = 0 } of arrivals) {
    const type = shadowType(tuning, kind);
    const lamps =
      type.smotherSeconds === undefined ? lampsToBurn(type.health * toughness * tuning.toughness, type) : 0;
    const pack = packs.findLast(
      (other) => other.road === road && other.kind === kind && other.lamps === lamps,
    );
    if (pack && seconds - pack.lastSeconds <= LONGEST_GAP_SECONDS)
      Object.assign(pack, { count: pack.count + 1, lastSeconds: seconds });
    else packs.push({ seconds, road, kind, lamps, count: 1, lastSeconds: seconds });
  }
  const roads = [...new Set(packs.map(({ road }) => road))].sort((a, b) => a - b);
  return { packs, entrances: roads.map((road, index) => ({ road, letter: 'ABC'[index] ?? '' })) };
}

/** Moves places, which are in order, as little as will keep them `gap` apart and between `first` and `last`. */
export function spreadOut(places: readonly number[], gap: number, first: number, last: number): number[] {
  let edge = first - gap;
  const pushed = places.map((place) => (edge = Math.max(place, edge + gap)));
  edge = last + gap;
  return pushed
    .reverse()
    .map((place) => (edge = Math.min(place, edge - gap)))
    .reverse();
}

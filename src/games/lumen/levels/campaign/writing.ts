import type { Pack } from '../arrivals';
import type { LumenLevel } from '../format';

// Short forms for writing the campaign's documents.

type Wiring = NonNullable<LumenLevel['town']['wiring']>;
type PackRow = readonly [
  seconds: number,
  road: number,
  count: number,
  kind: string,
  toughness: number,
  gapSeconds?: number,
];

export const SUBSTATION = undefined;
const USUAL_GAP_SECONDS = 0.6;

export function night(
  id: string,
  number: number,
  fields: Omit<LumenLevel, 'format' | 'game' | 'id' | 'revision' | 'night' | 'tuning'> & Partial<LumenLevel>,
): LumenLevel {
  return {
    format: 1,
    game: 'lumen',
    id: `${id}-${number}`,
    revision: 1,
    night: number,
    tuning: {},
    ...fields,
  };
}

/** With a `cost` it is an empty duct, until the player lays it. */
export function cable(
  from: number | undefined,
  to: number,
  slots: number,
  cost?: number,
): Wiring['cables'][number] {
  return { ...(from !== undefined && { from }), to, slots, ...(cost && { cost }) };
}

export function standing(kind: string, ...sockets: number[]): Wiring['standing'] {
  return sockets.map((socket) => ({ kind, socket }));
}

export function crate(...kinds: string[]): LumenLevel['gifts'] {
  return kinds.map((kind) => ({ seconds: 0, kind }));
}

export function packs(...rows: PackRow[]): LumenLevel['arrivals'] {
  const all = rows.map(([seconds, road, count, kind, toughness, gapSeconds = USUAL_GAP_SECONDS]): Pack => ({
    seconds,
    kind,
    count,
    gapSeconds,
    toughness,
    road,
  }));
  return { packs: all };
}

export function periods(
  ...times: [seconds: number, untilSeconds: number][]
): NonNullable<LumenLevel['tides']> {
  return times.map(([seconds, untilSeconds]) => ({ seconds, untilSeconds }));
}

/** A town's sockets and boxes are the same on all its nights. Its cables, and what stands there at dusk, are not. */
export function wiredTown(
  name: LumenLevel['town']['name'],
  sockets: LumenLevel['town']['sockets'],
  boxes: Wiring['boxes'],
): (cables: Wiring['cables'], standing: Wiring['standing']) => LumenLevel['town'] {
  return (cables, standing) => ({ name, sockets, wiring: { boxes, cables, standing } });
}

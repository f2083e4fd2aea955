import type { Spot, Stroke } from '../../../editor/GameEditor';
import type { Refusal } from '../../../editor/model/fields';
import { distanceBetween, lastOf } from '../../../editor/model/strokes';
import { t } from '../../../sim/text';
import { TOWNS, type Pair } from '../content/towns';
import type { LumenLevel } from '../levels/format';
import { MOST_BOXES, MOST_CABLES, MOST_SOCKETS } from '../rules/setup';

export type Town = LumenLevel['town'];
export type Wiring = NonNullable<Town['wiring']>;

/** How near a press must be to a socket or a box, in paces. */
export const REACH = 0.8;
const USUAL_SLOTS = 6;
/** In place of a box's index. */
export const SUBSTATION = -1;

export const toSpot = ([x, y]: Pair): Spot => ({ x, y });

export function nearest(places: readonly Pair[], to: Spot, within = Infinity): number | undefined {
  const gaps = places.map((place) => distanceBetween(toSpot(place), to));
  const least = Math.min(...gaps);
  return least <= within && gaps.length > 0 ? gaps.indexOf(least) : undefined;
}

/** The substation, and then each box. */
export function nodesOf({ name, wiring }: Town): Pair[] {
  return [TOWNS[name].substation, ...(wiring?.boxes.map(({ at }) => at) ?? [])];
}

function nodeAt(town: Town, spot: Spot, within: number): number | undefined {
  const found = nearest(nodesOf(town), spot, within);
  return found === undefined ? undefined : found + SUBSTATION;
}

export function assign({ boxes }: Wiring, socket: number, box: number): void {
  for (const [index, other] of boxes.entries())
    other.sockets = [...other.sockets.filter((own) => own !== socket), ...(index === box ? [socket] : [])];
}

export function stand(wiring: Wiring, socket: number, kind: string | undefined): void {
  wiring.standing = [
    ...wiring.standing.filter((other) => other.socket !== socket),
    ...(kind ? [{ kind, socket }] : []),
  ];
}

/** It belongs to the nearest box. */
export function addSocket(town: Town, { x, y }: Spot): Refusal {
  if (town.sockets.length === MOST_SOCKETS)
    return t('A town has at most {limit} sockets.', { limit: MOST_SOCKETS });
  town.sockets.push([x, y]);
  if (town.wiring)
    assign(town.wiring, town.sockets.length - 1, nearest(nodesOf(town).slice(1), { x, y }) ?? 0);
}

/** It is cabled to the nearest box, or to the substation. */
export function addBox(town: Town, wiring: Wiring, { x, y }: Spot): Refusal {
  if (wiring.boxes.length === MOST_BOXES)
    return t('A town has at most {limit} boxes.', { limit: MOST_BOXES });
  const from = nodeAt(town, { x, y }, Infinity) ?? SUBSTATION;
  wiring.boxes.push({ at: [x, y], sockets: [] });
  return addCable(wiring, from, wiring.boxes.length - 1, undefined);
}

/** The first box takes every socket, and the slots that were handed out become the supply. */
export function startNetwork(level: LumenLevel, { x, y }: Spot): void {
  const { town, gifts } = level;
  town.wiring = {
    boxes: [{ at: [x, y], sockets: [...town.sockets.keys()] }],
    cables: [{ to: 0, slots: USUAL_SLOTS }],
    standing: [],
  };
  level.gifts = gifts.filter(({ kind }) => kind !== 'slot');
  level.supply = {
    slots: Math.min(12, gifts.length - level.gifts.length || USUAL_SLOTS),
    spareCable: 0,
    fuses: 1,
  };
}

function addCable(wiring: Wiring, a: number, b: number, cost: number | undefined): Refusal {
  const [from, to] = [Math.min(a, b), Math.max(a, b)];
  const others = wiring.cables.filter(
    (cable) => String([cable.from ?? SUBSTATION, cable.to].sort()) !== String([from, to].sort()),
  );
  if (others.length === MOST_CABLES) return t('A town has at most {limit} cables.', { limit: MOST_CABLES });
  wiring.cables = [
    ...others,
    { ...(from !== SUBSTATION && { from }), to, slots: USUAL_SLOTS, ...(cost && { cost }) },
  ];
}

/** Between two boxes it is a cable. Between a socket and a box, it gives the socket to that box. */
export function join(town: Town, wiring: Wiring, stroke: Stroke, cost: number | undefined): Refusal {
  const ends = [stroke[0], lastOf(stroke)].map((end) => {
    const found = nearest([...nodesOf(town), ...town.sockets], end, REACH) ?? NaN;
    return found <= wiring.boxes.length
      ? { node: found + SUBSTATION }
      : { socket: found - wiring.boxes.length - 1 };
  });
  const [a, b] = ends.flatMap(({ node }) => node ?? []);
  const [socket] = ends.flatMap(({ socket }) => (socket !== undefined && socket >= 0 ? [socket] : []));
  if (a !== undefined && b !== undefined && a !== b) return addCable(wiring, a, b, cost);
  if (a === undefined || a === SUBSTATION || socket === undefined)
    return t('Drag from a box to another box, to the substation or to a socket.');
  assign(wiring, socket, a);
}

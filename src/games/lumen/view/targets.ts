import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import { TOWNS } from '../content/towns';
import type { LumenState } from '../rules/LumenState';
import type { Town } from '../rules/setup';

/** Something on the board that can be pressed. */
export interface Target {
  readonly type: 'socket' | 'box' | 'duct';
  readonly index: number;
  readonly at: Readonly<Point>;
}

const TAG_SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];

export function substationOf({ name, wiring }: Town): Point {
  const [x, y] = TOWNS[name].substation;
  return wiring?.substation ?? { x, y };
}

/** For each cable, the place near its middle that is clearest of all else, where its marks go and a duct is pressed. */
export function cableTags({ wired }: LumenState): Point[] {
  if (!wired) return [];
  const { network, town } = wired;
  const taken: Point[] = [...town.sockets, ...network.wiring.boxes];
  const roomAt = (place: Point): number => Math.min(...taken.map((other) => distanceSquared(place, other)));
  return network.wiring.cables.map((_, cable) => {
    const [from, to] = network.endsOf(cable);
    const places = TAG_SHARES.map((share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
    const tag = places.reduce((best, place) => (roomAt(place) > 1.1 * roomAt(best) ? place : best));
    taken.push(tag);
    return tag;
  });
}

/** What can be pressed just now. At night on a network, a fixture stands in for its breaker. */
export function targetsOf(state: LumenState, tags: readonly Point[]): Target[] {
  const { data, setup } = state;
  const { sockets, wiring } = setup.town;
  const all = sockets.map((at, index): Target => ({ type: 'socket', index, at }));
  if (!wiring) return all;
  return [
    ...all.filter(({ index }) => !data.begun || data.crate.length > 0 || state.fixtureAt(index)),
    ...wiring.boxes.map(({ x, y }, index): Target => ({ type: 'box', index, at: { x, y } })),
    ...wiring.cables.flatMap(({ cost }, index): Target[] =>
      cost && !data.begun ? [{ type: 'duct', index, at: tags[index] as Point }] : [],
    ),
  ];
}

export function isSame(a: Target | undefined, b: Target | undefined): boolean {
  return a?.type === b?.type && a?.index === b?.index;
}

import { sameCell, type Cell } from '../../../sim/geometry/board';
import { Route } from '../../../sim/geometry/Route';
import { flightOf, isAmong, MOST_BRANCHES, mouthsOf, roadsOf, type Track } from './track';

// A way is one whole journey from a gate to the core. Its id holds the gate, and below that one bit for each branch,
// which is set if the way turns off there. Way 0 is the main route.

export const FLIGHT = -1;
const TURNS = (1 << MOST_BRANCHES) - 1;

export interface Way {
  readonly route: Route;
  /** For each junction or breach, the distance at which the way first comes to it. Infinity if it never does. */
  readonly forks: readonly number[];
  /** How much shorter it is than the main route. */
  readonly lead: number;
}

export function wayFrom(gate: number, turns: number): number {
  return (gate << MOST_BRANCHES) | turns;
}

export function gateOf(way: number): number {
  return Math.max(way, 0) >> MOST_BRANCHES;
}

/** The ways across a track. Each is worked out when it is first wanted. */
export class Ways {
  readonly main: Route;
  private readonly known: Way[] = [];
  private readonly roads: (readonly Cell[])[];

  constructor(private readonly track: Track) {
    this.main = new Route(track.route);
    this.roads = roadsOf(track);
  }

  get(id = 0): Way {
    return (this.known[id - FLIGHT] ??= this.trace(id));
  }

  /** The way that agrees with `turns` at every fork from this distance on, and with `id` before it. */
  rerouted(id: number, distance: number, turns: number): number {
    if (id === FLIGHT) return id;
    const passed = this.get(id).forks.reduce(
      (mask, at, branch) => mask | (Number(at < distance) << branch),
      0,
    );
    return wayFrom(gateOf(id), (id & passed) | (turns & ~passed));
  }

  private trace(id: number): Way {
    const forks = this.roads.slice(1).map(() => Infinity);
    const route = new Route(id === FLIGHT ? flightOf(this.track) : this.walk(gateOf(id), id & TURNS, forks));
    return { route, forks, lead: this.main.length - route.length };
  }

  /** It turns at a fork only the first time, so a branch that leads back is one lap and no more. */
  private walk(gate: number, turns: number, forks: number[]): Cell[] {
    const { roads, track } = this;
    const roadAt = (cell: Cell): number => roads.findIndex((road) => isAmong(road, cell));
    const cells: Cell[] = [];
    let road = (mouthsOf(track, 'entrance')[gate - 1]?.branch ?? -1) + 1;
    for (let step = 0, distance = 0; step < (roads[road]?.length ?? 0); step++) {
      const cell = roads[road]?.[step] as Cell;
      const last = cells.at(-1) ?? cell;
      distance += Math.sqrt((cell.x - last.x) * (cell.x - last.x) + (cell.y - last.y) * (cell.y - last.y));
      cells.push(cell);
      if (road > 0 && step + 1 === roads[road]?.length) {
        road = roadAt(cell);
        step = roads[road]?.findIndex((other) => sameCell(other, cell)) as number;
      }
      const fork = (track.branches ?? []).findIndex(
        ({ kind, route }) => kind !== 'entrance' && sameCell(route[0] as Cell, cell),
      );
      if (fork < 0 || forks[fork] !== Infinity || road !== roadAt(cell)) continue;
      forks[fork] = distance;
      if (turns & (1 << fork)) [road, step] = [fork + 1, 0];
    }
    return cells;
  }
}

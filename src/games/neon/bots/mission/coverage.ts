import type { Cell } from '../../../../sim/geometry/board';
import { distanceSquared, type Point } from '../../../../sim/geometry/Route';
import type { NeonState } from '../../rules/NeonState';
import { RAIL_CELLS } from '../../rules/targeting';
import { isAmong } from '../../rules/track';
import { FLIGHT } from '../../rules/Ways';

export const SAMPLES_PER_CELL = 2;

/** The part of one way that a tower can reach. */
export interface Cover {
  /** Indices of points along the way. None is in a tunnel. */
  readonly samples: readonly number[];
  /** The distance from the tower to each. */
  readonly gaps: readonly number[];
  /** How many cells of the way lie along a shot through one of them, on average. */
  readonly inLine: number;
}

/** What can be reached from each plot, as a player sees from the range ring. */
export class Coverage {
  private readonly points = new Map<number, Point[]>();
  private readonly covers = new Map<number, Cover>();

  constructor(private readonly state: NeonState) {}

  pointsOn(way: number): readonly Point[] {
    let points = this.points.get(way);
    if (!points) {
      const { route } = this.state.ways.get(way);
      points = Array.from({ length: Math.floor(route.length * SAMPLES_PER_CELL) }, (_, index) =>
        route.locate((index + 0.49) / SAMPLES_PER_CELL, { x: 0, y: 0 }),
      );
      this.points.set(way, points);
    }
    return points;
  }

  from(plot: Cell, rangeCells: number, way: number): Cover {
    const key = ((Math.round(rangeCells * 100) * 32 + plot.x) * 32 + plot.y) * 128 + way - FLIGHT;
    let cover = this.covers.get(key);
    if (!cover) this.covers.set(key, (cover = this.measure(plot, rangeCells, way)));
    return cover;
  }

  private measure(plot: Cell, rangeCells: number, way: number): Cover {
    const tunnels = way === FLIGHT ? [] : this.state.setup.track.tunnels;
    const seen = this.pointsOn(way)
      .map(({ x, y }, index) => ({ index, x, y, gap: Math.sqrt(distanceSquared({ x, y }, plot)) }))
      .filter(
        ({ x, y, gap }) => gap <= rangeCells && !isAmong(tunnels, { x: Math.round(x), y: Math.round(y) }),
      );
    let lined = 0;
    for (const aim of seen) {
      const [aimX, aimY] = [(aim.x - plot.x) / aim.gap, (aim.y - plot.y) / aim.gap];
      for (const { x, y } of seen) {
        const [dx, dy] = [x - plot.x, y - plot.y];
        lined += Number(dx * aimX + dy * aimY > 0 && Math.abs(dx * aimY - dy * aimX) <= RAIL_CELLS);
      }
    }
    return {
      samples: seen.map(({ index }) => index),
      gaps: seen.map(({ gap }) => gap),
      inLine: lined / Math.max(1, seen.length) / SAMPLES_PER_CELL,
    };
  }
}

import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import type { Fixture } from './model';
import type { Place, Roads } from './Roads';
import { MOST_SLOTS, type Tuning, type Town, isMirror, fixtureType } from './setup';

/** A lit area: all points within `radius` of the segment `from`–`to`. For a round pool the two ends are equal. */
export interface Pool {
  readonly from: Readonly<Point>;
  readonly to: Readonly<Point>;
  readonly radius: number;
  readonly burn: number;
}

export interface Light {
  readonly kind: string;
  readonly socket: number;
  /** For a mirror, the socket of the fixture whose light it reflects. */
  readonly source?: number;
  readonly pools: readonly Pool[];
  /** The light's damage a second at each sample of the roads. */
  readonly burn: Float64Array;
}

export type Lit = Pick<Readonly<Fixture>, 'kind' | 'socket' | 'lit'>;

/** The brightness of a fixture on an overloaded branch: one step above full power. */
export const OVERLOADED = MOST_SLOTS + 1;
/** A beam tries every sixth sample as its aim. On a very long road it tries fewer, so the work has a bound. */
const AIMS = { samplesApart: 6, most: 256 };

export function covers({ from, to, radius }: Pool, { x, y }: Readonly<Point>): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
  const [gapX, gapY] = [x - from.x - dx * share, y - from.y - dy * share];
  return gapX * gapX + gapY * gapY <= radius * radius;
}

/** Computes the geometry of the lit areas. The rules and the view both use it, so what is drawn matches what burns. */
export class Optics {
  /** For each socket, the nearest place on a road. */
  readonly stations: readonly Place[];
  private readonly samples: readonly Point[];
  private readonly known = new Map<string, Light>();

  constructor(
    private readonly town: Town,
    private readonly tuning: Tuning,
    private readonly roads: Roads,
  ) {
    const samples = (this.samples = roads.samples);
    this.stations = town.sockets.map((socket) =>
      roads.placeOf(samples.indexOf(this.nearest(socket, samples))),
    );
  }

  areNeighbours(a: number, b: number): boolean {
    const { neighbourPaces } = this.tuning;
    return a !== b && distanceSquared(this.socket(a), this.socket(b)) <= neighbourPaces * neighbourPaces;
  }

  /** A mirror reflects the neighbour with the most lit slots. A tie goes to the one placed first. */
  lights(fixtures: readonly (Lit & { readonly ready: boolean })[]): Light[] {
    return fixtures.flatMap((fixture) => {
      if (!isMirror(this.tuning, fixture.kind)) return fixture.lit > 0 ? [this.own(fixture)] : [];
      const sources = fixtures.filter(
        ({ socket, lit }) => lit > 0 && this.areNeighbours(socket, fixture.socket),
      );
      const [source] = sources.sort((a, b) => b.lit - a.lit);
      return source && fixture.ready ? [this.mirrored(fixture, source)] : [];
    });
  }

  own({ kind, socket, lit }: Lit): Light {
    return this.cached(`${kind} ${socket} ${lit}`, { kind, socket }, () => {
      const spot = (at: Point): Pool => this.pool(kind, lit, at, at);
      const { light } = fixtureType(this.tuning, kind);
      if (light === 'beam') return [this.beam({ kind, socket, lit }, this.bestAim(kind, socket))];
      if (light === 'tracking' || light === 'none') return [];
      if (light !== 'spots') return [spot(this.socket(socket))];
      const { prismSpacing } = this.tuning;
      const station = this.stations[socket] as Place;
      const { route } = this.roads.under(station);
      const middle = Math.min(Math.max(station.distance, prismSpacing), route.length - prismSpacing - 0.6);
      return [-1, 0, 1].map((step) => spot(route.locate(middle + step * prismSpacing, { x: 0, y: 0 })));
    });
  }

  /** A mirror lights the nearest part of the road that its source could not reach even at full power. */
  mirrored({ kind, socket }: Omit<Lit, 'lit'>, source: Lit): Light {
    return this.cached(
      `${kind} ${socket} ${source.kind} ${source.socket} ${source.lit}`,
      { kind, socket, source: source.socket },
      () => {
        const margin = fixtureType(this.tuning, kind).radius[0] as number;
        const reach = this.own({ ...source, lit: MOST_SLOTS }).pools.map((pool) => ({
          ...pool,
          radius: pool.radius + margin,
        }));
        const at = this.nearest(
          this.socket(socket),
          this.samples.filter((sample) => !reach.some((pool) => covers(pool, sample))),
        );
        return [this.pool(kind, source.lit, at, at)];
      },
    );
  }

  private cached(key: string, whose: Pick<Light, 'kind' | 'socket' | 'source'>, shape: () => Pool[]): Light {
    let light = this.known.get(key);
    if (!light) {
      const pools = shape();
      const burn = new Float64Array(this.samples.length);
      for (const pool of pools)
        this.samples.forEach((sample, index) => covers(pool, sample) && (burn[index] = pool.burn));
      this.known.set(key, (light = { ...whose, pools, burn }));
    }
    return light;
  }

  socket(index: number): Point {
    return this.town.sockets[index] as Point;
  }

  pool(kind: string, lit: number, from: Readonly<Point>, to: Readonly<Point>): Pool {
    const { radius, burn } = fixtureType(this.tuning, kind);
    const step = Math.min(lit, MOST_SLOTS) - 1;
    const surge = lit === OVERLOADED ? (this.tuning.overload?.burn ?? 1) : 1;
    return { from, to, radius: radius[step] as number, burn: surge * (burn[step] as number) };
  }

  private beam({ kind, socket, lit }: Lit, toward: Point): Pool {
    const from = this.socket(socket);
    const scale =
      (this.tuning.beamLength[Math.min(lit, MOST_SLOTS) - 1] as number) /
      (Math.sqrt(distanceSquared(from, toward)) || 1);
    return this.pool(kind, lit, from, {
      x: from.x + (toward.x - from.x) * scale,
      y: from.y + (toward.y - from.y) * scale,
    });
  }

  /** A beacon aims in the direction where its beam covers the most road. */
  private bestAim(kind: string, socket: number): Point {
    const apart = Math.max(AIMS.samplesApart, Math.ceil(this.samples.length / AIMS.most));
    const coarse = this.samples.filter((_, index) => index % apart === 0);
    const lengths = coarse.map((toward) => {
      const beam = this.beam({ kind, socket, lit: 2 }, toward);
      return coarse.filter((sample) => covers(beam, sample)).length;
    });
    return coarse[lengths.indexOf(Math.max(...lengths))] as Point;
  }

  private nearest(to: Point, points: readonly Point[]): Point {
    return points.reduce(
      (best, point) => (distanceSquared(point, to) < distanceSquared(best, to) ? point : best),
      points[0] ?? to,
    );
  }
}

import { distanceSquared, Route, type Point } from '../../../sim/geometry/Route';
import type { Fixture } from './model';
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
  /** The light's damage a second at each sample of the road. */
  readonly burn: Float64Array;
}

export type Lit = Pick<Readonly<Fixture>, 'kind' | 'socket' | 'lit'>;

export const SAMPLES_PER_PACE = 16;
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
  readonly road: Route;
  /** For each socket, the distance along the road of the nearest road point. */
  readonly stations: readonly number[];
  private readonly samples: readonly Point[];
  private readonly known = new Map<string, Light>();

  constructor(
    private readonly town: Town,
    private readonly tuning: Tuning,
  ) {
    const road = (this.road = new Route(town.road));
    this.samples = Array.from({ length: Math.ceil(road.length * SAMPLES_PER_PACE) }, (_, index) =>
      road.locate((index + 0.5) / SAMPLES_PER_PACE, { x: 0, y: 0 }),
    );
    this.stations = town.sockets.map(
      (socket) => (this.samples.indexOf(this.nearest(socket, this.samples)) + 0.5) / SAMPLES_PER_PACE,
    );
  }

  get sampleCount(): number {
    return this.samples.length;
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
      if (light !== 'spots') return [spot(this.socket(socket))];
      const { prismSpacing } = this.tuning;
      const middle = Math.min(
        Math.max(this.stations[socket] as number, prismSpacing),
        this.road.length - prismSpacing - 0.6,
      );
      return [-1, 0, 1].map((step) => spot(this.road.locate(middle + step * prismSpacing, { x: 0, y: 0 })));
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

  private pool(kind: string, lit: number, from: Point, to: Point): Pool {
    const { radius, burn } = fixtureType(this.tuning, kind);
    return { from, to, radius: radius[lit - 1] as number, burn: burn[lit - 1] as number };
  }

  private beam({ kind, socket, lit }: Lit, toward: Point): Pool {
    const from = this.socket(socket);
    const scale =
      (this.tuning.beamLength[lit - 1] as number) / (Math.sqrt(distanceSquared(from, toward)) || 1);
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

import { Route, type Point } from '../../../sim/geometry/Route';
import type { Town } from './setup';

export const SAMPLES_PER_PACE = 16;

/** Without `road`, it is on road 0. */
export interface Place {
  readonly road?: number;
  readonly distance: number;
}

export interface Road {
  readonly route: Route;
  /** The roads that it leads on to. With none, it ends at the substation. */
  readonly next: readonly number[];
  /** Where its samples lie in the list of all roads' samples. */
  readonly firstSample: number;
  readonly sampleCount: number;
  /** The progress of its first point. */
  readonly start: number;
}

export type Lines = readonly (readonly Readonly<Point>[])[];

export function linesOf({ road, moreRoads = [] }: Pick<Town, 'road' | 'moreRoads'>): Lines {
  return [road, ...moreRoads];
}

/** For each road, those that begin where it ends. Only later roads count, so no way can lead round in a circle. */
export function joinsOf(lines: Lines): number[][] {
  return lines.map((line, index) => {
    const end = line.at(-1);
    return lines.flatMap(([first], other) =>
      other > index && first?.x === end?.x && first?.y === end?.y ? [other] : [],
    );
  });
}

/** A town's roads, as a graph that leads to the substation, sampled at even steps for the light that falls on them. */
export class Roads {
  readonly all: readonly Road[];
  readonly samples: readonly Point[];
  /** Progress runs from 0, at the place furthest from the substation, to this, at its door. */
  readonly length: number;

  constructor(town: Pick<Town, 'road' | 'moreRoads'>) {
    const lines = linesOf(town);
    const [routes, joins] = [lines.map((line) => new Route(line)), joinsOf(lines)];
    const pacesLeft: number[] = [];
    for (const [index, route] of [...routes.entries()].reverse()) {
      const onward = (joins[index] as number[]).map((next) => pacesLeft[next] as number);
      pacesLeft[index] = route.length + (onward.length > 0 ? Math.min(...onward) : 0);
    }
    this.length = Math.max(...pacesLeft);
    const samples: Point[] = (this.samples = []);
    this.all = routes.map((route, index) => {
      const [firstSample, sampleCount] = [samples.length, Math.ceil(route.length * SAMPLES_PER_PACE)];
      for (let sample = 0; sample < sampleCount; sample++)
        samples.push(route.locate((sample + 0.5) / SAMPLES_PER_PACE, { x: 0, y: 0 }));
      const start = this.length - (pacesLeft[index] as number);
      return { route, next: joins[index] as number[], firstSample, sampleCount, start };
    });
  }

  under({ road = 0 }: Place): Road {
    return this.all[road] as Road;
  }

  /** More is nearer the substation, by the shortest way that is left. */
  progressOf(place: Place): number {
    return this.under(place).start + place.distance;
  }

  sampleAt(place: Place): number {
    const { firstSample, sampleCount } = this.under(place);
    return firstSample + Math.min(sampleCount - 1, Math.floor(place.distance * SAMPLES_PER_PACE));
  }

  placeOf(sample: number): Required<Place> {
    const road = this.all.findLastIndex(({ firstSample }) => firstSample <= sample);
    return { road, distance: (sample - (this.all[road] as Road).firstSample + 0.5) / SAMPLES_PER_PACE };
  }

  locate(place: Place & { readonly at?: Readonly<Point> }): Point {
    return place.at ? { ...place.at } : this.under(place).route.locate(place.distance, { x: 0, y: 0 });
  }
}

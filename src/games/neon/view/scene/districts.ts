import type { District } from '../../rules/mission/tuning';

/** What sets one part of the city apart. */
export interface Scenery {
  /** The lit edges of its buildings. The first is also the roof's. */
  readonly edges: readonly string[];
  readonly haze: string;
  /** The street, or the water. */
  readonly groundY: number;
  readonly hasWater: boolean;
  readonly widths: readonly [least: number, most: number];
  /** How far below the roof the lowest block's top is, and how fast tops may climb with their distance from it. */
  readonly lowest: number;
  readonly climb: number;
  readonly landmark?: 'cranes' | 'lanterns' | 'masts';
  readonly weather?: 'rain' | 'embers' | 'snow';
  readonly roof: { readonly floor: string; readonly edge: string };
}

const DOWNTOWN: Scenery = {
  edges: ['#2ee6ff', '#7b5cff', '#ff4fd8', '#7b5cff'],
  haze: '#1c0629',
  groundY: -16,
  hasWater: false,
  widths: [1.9, 3.1],
  lowest: -7,
  climb: 0.9,
  roof: { floor: '#090a1c', edge: '#2ee6ff' },
};

const DISTRICT_SCENERY: Record<District, Scenery> = {
  docks: {
    edges: ['#2ee6c8', '#ffa51e', '#2e9bff', '#2ee6c8'],
    haze: '#031c26',
    groundY: -4,
    hasWater: true,
    widths: [1.3, 2.4],
    lowest: -5.5,
    climb: -0.05,
    landmark: 'cranes',
    weather: 'rain',
    roof: { floor: '#06161c', edge: '#2ee6c8' },
  },
  market: {
    edges: ['#ff7a4a', '#ffc24a', '#ff3d5c', '#ff7a4a'],
    haze: '#330a08',
    groundY: -7,
    hasWater: false,
    widths: [1.6, 3],
    lowest: -3.5,
    climb: 0.45,
    landmark: 'lanterns',
    weather: 'embers',
    roof: { floor: '#1a0910', edge: '#ff7a4a' },
  },
  spire: {
    edges: ['#b9d2ff', '#ffffff', '#6e8cff', '#b9d2ff'],
    haze: '#243052',
    groundY: -20,
    hasWater: false,
    widths: [1, 1.7],
    lowest: -9,
    climb: 1.8,
    landmark: 'masts',
    weather: 'snow',
    roof: { floor: '#121a30', edge: '#dbe8ff' },
  },
};

export function sceneryOf(district: District | undefined): Scenery {
  return district ? DISTRICT_SCENERY[district] : DOWNTOWN;
}

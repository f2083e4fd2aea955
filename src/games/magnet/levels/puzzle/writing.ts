import { movesOf, stepOf } from '../../rules/puzzle/cells';
import {
  WAYS,
  type Piece,
  type PieceOf,
  type Place,
  type RailPath,
  type Way,
  type WorldId,
} from '../../rules/puzzle/setup';
import type { PuzzleLevel } from './format';

// A level is written as rails with their pieces in between the moves, so that no piece needs coordinates of its own.

/** A piece for the cell that the rail has reached, and the way that it was going. */
type Marker = (place: Place, way: Way) => Piece;
type Drive = Pick<PieceOf<'gate'>, 'wire' | 'seconds' | 'inverted'>;

interface Part {
  readonly rails: RailPath[];
  readonly pieces: Piece[];
}

export const steel: Marker = (place) => ({ kind: 'ball', ...place, pole: 1 });
export const red: Marker = (place) => ({ kind: 'ball', ...place, pole: -1 });
export const hole: Marker = (place) => ({ kind: 'hole', ...place, ball: 0 });
export const redHole: Marker = (place) => ({ kind: 'hole', ...place, ball: 1 });
export const gem: Marker = (place) => ({ kind: 'gem', ...place });
export const flag: Marker = (place) => ({ kind: 'flag', ...place });
export const gap: Marker = (place) => ({ kind: 'gap', ...place });
export const open: Marker = (place) => ({ kind: 'open', ...place });
export const coil: Marker = (place) => ({ kind: 'coil', ...place });
export const seesaw: Marker = (place, way) => ({ kind: 'seesaw', ...place, way });

export function pad(wire: number, mode: PieceOf<'pad'>['mode'] = 'latch'): Marker {
  return (place) => ({ kind: 'pad', ...place, wire, mode });
}

/** A square pad that only one pole presses. */
export function polePad(wire: number, pole: 1 | -1): Marker {
  return (place) => ({ kind: 'pad', ...place, wire, mode: 'hold', pole });
}

export function timer(wire: number, seconds: number): Marker {
  return (place) => ({ kind: 'pad', ...place, wire, mode: 'hold', seconds });
}

/** On while a wire is. */
export const on = (wire: number): Drive => ({ wire });
/** On while a wire is not. */
export const until = (wire: number): Drive => ({ wire, inverted: true });
export const every = (seconds: number): Drive => ({ seconds });

export function gate(drive: Drive): Marker {
  return (place) => ({ kind: 'gate', ...place, ...drive });
}

export function turntable(drive: Drive): Marker {
  return (place, way) => ({ kind: 'turntable', ...place, way, ...drive });
}

export function lift(to: number, drive: Drive): Marker {
  return (place, way) => ({ kind: 'lift', ...place, way, to, ...drive });
}

export function belt(cells: number, speed: number, drive: Drive = {}): Marker {
  return (place, way) => ({ kind: 'belt', ...place, way, cells, speed, ...drive });
}

export function tunnel(cells: number): Marker {
  return (place, way) => ({ kind: 'screen', ...place, way, cells });
}

export function rail(x: number, y: number, height: number, ...items: (string | Marker)[]): Part {
  const paths = items.filter((item) => typeof item === 'string');
  const pieces: Piece[] = [];
  let [place, end, way] = [{ x, y, height }, height, WAYS[movesOf(paths[0] ?? '')[0]?.side ?? 0] as Way];
  for (const item of items) {
    if (typeof item !== 'string') pieces.push(item(place, way));
    for (const { side, slope } of typeof item === 'string' ? movesOf(item) : []) {
      place = { x: place.x + stepOf(side).x, y: place.y + stepOf(side).y, height: end + Math.min(slope, 0) };
      end += slope;
      way = WAYS[side] as Way;
    }
  }
  return { rails: [{ x, y, height, path: paths.join(' ') }], pieces };
}

/** For what stands off the rail. */
export function beside(piece: PieceOf<'magnet' | 'screen'>): Part {
  return { rails: [], pieces: [piece] };
}

export interface Draft extends Pick<PuzzleLevel, 'name' | 'problem' | 'medals'> {
  readonly revision?: number;
  readonly parts: readonly Part[];
}

export function levelsOf(world: WorldId, drafts: readonly Draft[]): PuzzleLevel[] {
  return drafts.map(({ parts, ...draft }, index) => ({
    format: 1,
    game: 'magnet',
    id: `${world}-${index + 1}`,
    revision: 1,
    mode: 'puzzle',
    world,
    ...draft,
    rails: parts.flatMap(({ rails }) => rails),
    pieces: parts.flatMap(({ pieces }) => pieces),
    tuning: {},
  }));
}

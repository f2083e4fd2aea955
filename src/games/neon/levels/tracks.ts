import * as v from 'valibot';
import { allCells, boardSchema, cellsSchema, cellsThrough, type Cell } from '../../../sim/geometry/board';

export const TRACK_NAMES = ['downtown', 'skyway', 'coil'] as const;
export type TrackName = (typeof TRACK_NAMES)[number];

export const trackSchema = v.object({
  ...boardSchema.entries,
  /** The cells that can hold a tower. */
  plots: cellsSchema,
});
export type Track = v.InferOutput<typeof trackSchema>;

/** In the picture `o` is a plot, `#` the road and `.` neither. The corners say which way the road runs. */
function track(corners: readonly (readonly [x: number, y: number])[], picture: readonly string[]): Track {
  const route = cellsThrough(corners.map(([x, y]): Cell => ({ x, y })));
  const board = { columns: picture[0]?.length ?? 0, rows: picture.length, route };
  return { ...board, plots: allCells(board).filter(({ x, y }) => picture[y]?.[x] === 'o') };
}

// prettier-ignore
export const TRACKS: Record<TrackName, Track> = {
  // Bends and straights, with room beside both.
  downtown: track([[0, 1], [5, 1], [5, 4], [2, 4], [2, 8], [8, 8], [8, 2], [12, 2], [12, 7], [15, 7]], [
    '.oooooo.oooo....',
    '######ooooooooo.',
    'ooooo#oo#####oo.',
    '.oooo#oo#ooo#oo.',
    '.o####oo#ooo#ooo',
    'oo#ooooo#ooo#ooo',
    'oo#oo.oo#ooo#ooo',
    'oo#ooooo#ooo####',
    '.o#######ooooooo',
    '.ooooooooo...oo.',
  ]),
  // Most plots are far from the road, so range matters.
  skyway: track([[0, 1], [14, 1], [14, 8], [0, 8]], [
    '.....o.....o....',
    '###############.',
    '..............#o',
    '.oo..ooo..ooo.#.',
    'oooooooooooo..#.',
    'oooooooooooo..#.',
    '.oo..ooo..ooo.#.',
    '..............#o',
    '###############.',
    '.....o.....o....',
  ]),
  // The road winds tightly around a few plots, so short-range damage matters more than range.
  coil: track([[0, 1], [9, 1], [9, 8], [2, 8], [2, 3], [7, 3], [7, 6], [4, 6]], [
    '..o..o..o...',
    '##########..',
    'o.oo.oo.o#..',
    '.o######.#o.',
    '..#oo.o#o#..',
    '.o#.ooo#o#..',
    '..#o####.#o.',
    '.o#oo.ooo#..',
    '..########..',
    '....o..o....',
  ]),
};

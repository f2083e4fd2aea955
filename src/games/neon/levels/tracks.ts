import type { TrackMap } from './format';

// prettier-ignore
export const TRACKS = {
  // Bends and straights, with room beside both.
  downtown: { route: [[0, 1], [5, 1], [5, 4], [2, 4], [2, 8], [8, 8], [8, 2], [12, 2], [12, 7], [15, 7]], plots: [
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
  ] },
  // Most plots are far from the road, so range matters.
  skyway: { route: [[0, 1], [14, 1], [14, 8], [0, 8]], plots: [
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
  ] },
  // The road winds tightly around a few plots, so short-range damage matters more than range.
  coil: { route: [[0, 1], [9, 1], [9, 8], [2, 8], [2, 3], [7, 3], [7, 6], [4, 6]], plots: [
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
  ] },
} satisfies Record<string, TrackMap>;

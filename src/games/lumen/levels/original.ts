import { translatable } from '../../../sim/text';
import { TOWNS } from '../content/towns';
import type { LumenLevel } from './format';

// prettier-ignore
const GULLHAVEN: LumenLevel['town'] = {
  name: 'gullhaven',
  road: TOWNS.gullhaven.roads[0],
  sockets: [
    [0.1, 7.45], [2.95, 8.05], [0.85, 10.15], [-1.5, 8.7], [-3.9, 11.1],
    [-1.1, 11.6], [-0.9, 13.35], [2.5, 12.4], [1.1, 14.4], [-0.3, 16.5],
  ],
};

// prettier-ignore
const GIFTS = ([
  [0, 'lamp'], [0, 'slot'], [0, 'slot'], [14, 'lamp'], [32, 'beacon'], [38, 'slot'], [55, 'prism'], [62, 'slot'],
  [80, 'mirror'], [90, 'slot'], [110, 'lamp'], [140, 'beacon'], [175, 'mirror'],
] as const).map(([seconds, kind]) => ({ seconds, kind }));

const ARRIVALS: LumenLevel['arrivals'] = {
  // A tutorial: one lamp kills the first pack but not the second.
  packs: [
    { seconds: 2, kind: 'walker', count: 2, gapSeconds: 0.55, toughness: 0.12 },
    { seconds: 18, kind: 'walker', count: 3, gapSeconds: 0.55, toughness: 0.42 },
  ],
  random: {
    fromSeconds: 40,
    untilSeconds: 278,
    everySeconds: [23, 18],
    toughness: { atDusk: 0.8, perMinute: 0.468, peakSeconds: 230 },
    kinds: [
      { kind: 'wisp', fewest: 4, most: 7, gapSeconds: 0.3 },
      { kind: 'walker', fewest: 3, most: 5, gapSeconds: 0.55 },
      { kind: 'hulk', fewest: 1, most: 2, gapSeconds: 1.2 },
    ],
  },
};

const NAMES = [
  translatable('First night'),
  translatable('Second night'),
  translatable('Third night'),
  translatable('Fourth night'),
  translatable('Fifth night'),
];

export const ORIGINAL_LEVELS: readonly LumenLevel[] = NAMES.map((name, index) => ({
  format: 1,
  game: 'lumen',
  id: String(index + 1),
  revision: 1,
  name,
  night: index + 1,
  dawnSeconds: 300,
  town: GULLHAVEN,
  gifts: GIFTS,
  arrivals: ARRIVALS,
  tuning: { toughness: 1.765 * (1 + 0.06 * index) },
}));

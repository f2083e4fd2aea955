import { translatable } from '../../../sim/text';
import type { BastionLevel } from './format';

type WaveRow = readonly [
  count: number,
  seconds: number,
  pack: number,
  toughness: number,
  archer: number,
  brute: number,
];

// Archers and brutes are weighted against 100 raiders.
const WAVE_ROWS: readonly WaveRow[] = [
  [18, 24, 3, 1, 0, 0],
  [28, 26, 4, 1.35, 0, 0],
  [36, 28, 5, 1.6, 15, 0],
  [42, 30, 6, 1.7, 18, 5],
  [36, 30, 5, 1.7, 20, 5],
  [44, 32, 6, 1.9, 22, 7],
  [48, 32, 6, 2.05, 24, 8],
  [52, 34, 6, 2.2, 26, 9],
  [56, 34, 7, 2.35, 28, 10],
  [50, 34, 7, 2.4, 28, 10],
  [62, 36, 7, 2.8, 30, 12],
  [66, 36, 8, 2.95, 30, 13],
  [70, 36, 8, 3.1, 32, 14],
  [74, 38, 8, 3.25, 32, 15],
  [72, 38, 9, 3.3, 32, 15],
];

export const ORIGINAL_LEVELS: readonly BastionLevel[] = [
  {
    format: 1,
    game: 'bastion',
    id: 'siege',
    revision: 1,
    name: translatable('The siege'),
    arenaRadius: 7.5,
    // prettier-ignore
    cards: [
      'blast', 'repair', 'sharpen', 'quickBlades', 'spikes', 'hooks', 'bloodAxe', 'quickDraw', 'doubleShot',
      'arrowStorm', 'fireArrows', 'stun', 'tarPit', 'kindle', 'meteor', 'energyBoost', 'barricade',
    ],
    upgrades: ['greatBlades', 'twinBallista', 'emberHeart'],
    waves: WAVE_ROWS.map(([count, seconds, pack, toughness, archer, brute], index) => ({
      count,
      seconds,
      pack,
      toughness,
      weights: { raider: 100, archer, brute },
      champion: index % 5 === 4,
    })),
    champions: ['champion'],
    tuning: {},
  },
];

import { translatable } from '../../../sim/text';
import type { Difficulty } from '../rules/setup';
import type { NeonLevel } from './format';
import { TRACKS } from './tracks';
import { WAVES } from './waves';

/** `toughness` multiplies enemy health and shields. A longer road gives towers more time, so it is higher there. */
function mission(
  name: string,
  trackName: keyof typeof TRACKS,
  difficulty: Difficulty,
  toughness: number,
): NeonLevel {
  return {
    format: 1,
    game: 'neon',
    id: `${trackName}-${difficulty}`,
    revision: 1,
    name,
    trackName,
    difficulty,
    track: TRACKS[trackName],
    towers: ['blaster', 'sniper', 'rapid', 'cannon', 'shock', 'ice'],
    waves: WAVES,
    tuning: { toughness },
  };
}

export const ORIGINAL_LEVELS: readonly NeonLevel[] = [
  mission(translatable('Downtown, Normal'), 'downtown', 'normal', 1.15),
  mission(translatable('Downtown, Easy'), 'downtown', 'easy', 0.78),
  mission(translatable('Downtown, Hard'), 'downtown', 'hard', 1.23),
  mission(translatable('Skyway, Normal'), 'skyway', 'normal', 0.78),
  mission(translatable('Skyway, Easy'), 'skyway', 'easy', 0.48),
  mission(translatable('Skyway, Hard'), 'skyway', 'hard', 0.93),
  mission(translatable('The Coil, Normal'), 'coil', 'normal', 1.34),
  mission(translatable('The Coil, Easy'), 'coil', 'easy', 0.95),
  mission(translatable('The Coil, Hard'), 'coil', 'hard', 1.43),
];

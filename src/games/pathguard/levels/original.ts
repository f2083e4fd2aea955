import { translatable } from '../../../sim/text';
import type { PathguardLevel } from './format';

const HEAD = { format: 1, game: 'pathguard', revision: 1 } as const;

// prettier-ignore
export const ORIGINAL_LEVELS: readonly PathguardLevel[] = [
  {
    ...HEAD,
    id: 'classic',
    name: translatable('Classic'),
    mode: 'classic',
    board: { columns: 14, rows: 10, route: [[0, 2], [4, 2], [4, 5], [8, 5], [8, 2], [13, 2]] },
    tuning: {},
  },
  // In Classic the board fills up whatever the player does. Here rising prices limit the towers, so placement matters.
  {
    ...HEAD,
    id: 'challenge',
    name: translatable('Challenge'),
    mode: 'challenge',
    board: 'generated',
    tuning: { buildDuringWaves: false, tower: { costStep: 10, sellable: true } },
  },
];

import { packOf } from '../../sim/levels/level';
import type { Rules } from '../../sim/state/Rules';
import { BASELINES, VARIANTS } from './bots/long/baselines';
import { createBot } from './bots/long/bot';
import { CAMPAIGN } from './levels/long/campaign';
import { LONG_FORMAT } from './levels/long/format';
import { LongState } from './rules/long/LongState';
import { commandSchema, type LongCommand } from './rules/long/model';
import type { LongSetup } from './rules/long/setup';

/** The campaign. */
export const longRules: Rules<LongSetup, LongCommand, LongState> = {
  id: 'bastion',
  version: 2,
  ...LONG_FORMAT,
  commandSchema,
  levels: packOf(LONG_FORMAT, 'campaign', CAMPAIGN),
  createState: (setup) => new LongState(setup),
  createBot,
  topStars: 1,
  starsForWin: () => 1,
  scoreOf: ({ data, stopsPassed }) => 1e9 * stopsPassed + 1e4 * data.health + data.kills,
  marks: { wave: 'fights', life: 'health' },
  baselines: BASELINES,
  variants: VARIANTS,
  figures: [
    { name: 'stops', kind: 'median', of: ({ stopsPassed }) => stopsPassed },
    { name: 'health', kind: 'mean', of: ({ data }) => data.health },
    { name: 'cardsPlayed', kind: 'median', of: ({ data }) => data.cardsPlayed },
    { name: 'minutes', kind: 'median', of: ({ data }) => data.tick / 3600 },
  ],
};

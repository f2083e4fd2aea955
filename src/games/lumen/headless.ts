import { packOf } from '../../sim/levels/level';
import type { Rules } from '../../sim/state/Rules';
import { BASELINES } from './bots/baselines';
import { createPlanner } from './bots/network/planner';
import { pressesFor } from './bots/presses';
import { createSlotBot } from './bots/slots/slotBot';
import { VARIANTS } from './bots/variants';
import { CAMPAIGN_LEVELS } from './levels/campaign';
import { LEVEL_FORMAT } from './levels/format';
import { ORIGINAL_LEVELS } from './levels/original';
import { LumenState } from './rules/LumenState';
import { commandSchema, type LumenCommand } from './rules/model';
import type { LumenSetup } from './rules/setup';

/** One for each district of the city on the horizon. */
const TOP_STARS = 4;

const minutesOf = ({ nightTicks }: { nightTicks: number }): number => nightTicks / 3600;

export const lumenRules: Rules<LumenSetup, LumenCommand, LumenState> = {
  id: 'lumen',
  version: 1,
  ...LEVEL_FORMAT,
  commandSchema,
  levels: [
    ...packOf(LEVEL_FORMAT, 'original', ORIGINAL_LEVELS),
    ...packOf(LEVEL_FORMAT, 'campaign', CAMPAIGN_LEVELS),
  ],
  balancedLevels: ['1'],
  createState: (setup) => new LumenState(setup),
  createBot: (state, profile) => (state.wired ? createPlanner : createSlotBot)(state, profile),
  marks: { life: 'districts' },
  topStars: TOP_STARS,
  starsForWin: ({ data, setup }) => Math.ceil((TOP_STARS * data.districts) / setup.tuning.districts),
  scoreOf: ({ data }) => 1e6 * data.districts + data.nightTicks,
  baselines: BASELINES,
  variants: VARIANTS,
  figures: [
    { name: 'districts', kind: 'mean', of: ({ data }) => data.districts },
    { name: 'minutes', kind: 'median', of: ({ data }) => minutesOf(data) },
    {
      name: 'pressesPerMinute',
      kind: 'mean',
      of: ({ data }, commands) =>
        commands.reduce((sum, { command }) => sum + pressesFor(command), 0) / minutesOf(data),
    },
  ],
};

import { packOf } from '../../sim/levels/level';
import type { LossMap, Rules } from '../../sim/state/Rules';
import { BASELINES } from './bots/baselines';
import { createPlanner } from './bots/network/planner';
import { pressesFor } from './bots/presses';
import { createSlotBot } from './bots/slots/slotBot';
import { VARIANTS } from './bots/variants';
import { CAMPAIGN_LEVELS } from './levels/campaign';
import { LEVEL_FORMAT } from './levels/format';
import { ORIGINAL_LEVELS } from './levels/original';
import { LumenState } from './rules/LumenState';
import { type LumenEvent, commandSchema, type LumenCommand } from './rules/model';
import type { LumenSetup } from './rules/setup';

/** One for each district of the city on the horizon. */
const TOP_STARS = 4;

const minutesOf = ({ nightTicks }: { nightTicks: number }): number => nightTicks / 3600;

/** The shadow that cost a district is the one that was furthest on. */
const LOSS_MAP: LossMap<LumenState, LumenEvent> = {
  follow: ({ data, roads }) =>
    data.shadows
      .toSorted((a, b) => roads.progressOf(b) - roads.progressOf(a))
      .map((shadow) => ({ id: shadow.id, ...roads.locate(shadow) })),
  blame: (event, _, [leader]) =>
    event.type === 'districtLost' && event.loss.cause === 'shadow' ? leader : undefined,
};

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
  lossMap: LOSS_MAP,
  review: {
    mishap: (event: LumenEvent) =>
      event.type === 'districtLost' ? { cause: JSON.stringify(event.loss), amount: 1 } : undefined,
  },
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

import { packOf } from '../../sim/levels/level';
import type { Baseline, Rules } from '../../sim/state/Rules';
import { BUILDS, createBot, type BotRestriction } from './bots/bots';
import { createOneRuleBot } from './bots/oneRule';
import { CARDS } from './content/cards';
import { LEVEL_FORMAT } from './levels/format';
import { ORIGINAL_LEVELS } from './levels/original';
import { BastionState } from './rules/BastionState';
import { commandSchema, type BastionCommand } from './rules/model';
import { forRulesVersion, type BastionSetup } from './rules/setup';

function restricted(name: string, restriction: BotRestriction): Baseline<BastionState, BastionCommand> {
  return { name, createBot: (state, profile) => createBot(state, profile, restriction) };
}

/** The siege of fifteen waves. */
export const shortRules: Rules<BastionSetup, BastionCommand, BastionState> = {
  id: 'bastion',
  version: 2,
  ...LEVEL_FORMAT,
  commandSchema,
  levels: packOf(LEVEL_FORMAT, 'original', ORIGINAL_LEVELS),
  createState: (setup, version) => new BastionState(forRulesVersion(setup, version)),
  createBot,
  topStars: 1,
  starsForWin: () => 1,
  scoreOf: ({ data, wavesCleared }) => 1e9 * wavesCleared + 1e4 * data.health + data.kills,
  marks: { wave: 'wave', life: 'health' },
  baselines: [
    ...BUILDS.map((build) => restricted(build, { build })),
    restricted('no-rewards', { skipsRewards: true }),
    restricted('no-cards', { playsNoCards: true }),
    { name: 'one-rule', createBot: createOneRuleBot },
  ],
  variants: CARDS.map(({ id }) => ({ name: `no-${id}`, changes: [`cards.${id}.offered=false`] })),
  figures: [
    { name: 'wave', kind: 'median', of: ({ data }) => data.wave },
    { name: 'health', kind: 'mean', of: ({ data }) => data.health },
    { name: 'cardsPlayed', kind: 'median', of: ({ data }) => data.cardsPlayed },
    { name: 'minutes', kind: 'median', of: ({ data }) => data.tick / 3600 },
  ],
};

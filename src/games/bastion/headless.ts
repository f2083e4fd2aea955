import type { Baseline, Rules } from '../../sim/state/Rules';
import { BUILDS, createBot, type BotRestriction } from './bots/bots';
import { CARDS } from './content/cards';
import { BastionState } from './rules/BastionState';
import { commandSchema, type BastionCommand } from './rules/model';
import { createSetup, setupSchema, type BastionSetup } from './rules/setup';

function restricted(name: string, restriction: BotRestriction): Baseline<BastionState, BastionCommand> {
  return { name, createBot: (state, profile) => createBot(state, profile, restriction) };
}

export const bastionRules: Rules<BastionSetup, BastionCommand, BastionState> = {
  id: 'bastion',
  version: 1,
  setupSchema,
  commandSchema,
  levels: [{ name: 'siege', createSetup }],
  createState: (setup) => new BastionState(setup),
  createBot,
  marks: { wave: 'wave', life: 'health' },
  baselines: [
    ...BUILDS.map((build) => restricted(build, { build })),
    restricted('no-rewards', { skipsRewards: true }),
    restricted('no-cards', { playsNoCards: true }),
  ],
  variants: CARDS.map(({ id }, index) => ({ name: `no-${id}`, changes: [`cards.${index}.offered=false`] })),
  figures: [
    { name: 'wave', kind: 'median', of: ({ data }) => data.wave },
    { name: 'health', kind: 'mean', of: ({ data }) => data.health },
    { name: 'cardsPlayed', kind: 'median', of: ({ data }) => data.cardsPlayed },
    { name: 'minutes', kind: 'median', of: ({ data }) => data.tick / 3600 },
  ],
};

import type { Baseline, Rules } from '../../sim/Rules';
import { BUILDS, createBot, type Vow } from './bots';
import { BastionState } from './rules/BastionState';
import { CARDS } from './rules/cards';
import { commandSchema, type BastionCommand } from './rules/model';
import { createSetup, setupSchema, type BastionSetup } from './rules/setup';

function sworn(name: string, vow: Vow): Baseline<BastionState, BastionCommand> {
  return { name, createBot: (state, profile) => createBot(state, profile, vow) };
}

export const bastionRules: Rules<BastionSetup, BastionCommand, BastionState> = {
  id: 'bastion',
  version: 1,
  setupSchema,
  commandSchema,
  courses: [{ name: 'siege', createSetup }],
  createState: (setup) => new BastionState(setup),
  createBot,
  marks: { wave: 'wave', life: 'health' },
  baselines: [
    ...BUILDS.map((build) => sworn(build, { build })),
    sworn('no-rewards', { skipsRewards: true }),
    sworn('no-cards', { playsNoCards: true }),
  ],
  variants: CARDS.map(({ id }, index) => ({ name: `no-${id}`, changes: [`cards.${index}.offered=false`] })),
  figures: [
    { name: 'wave', kind: 'median', of: ({ data }) => data.wave },
    { name: 'health', kind: 'mean', of: ({ data }) => data.health },
    { name: 'cardsPlayed', kind: 'median', of: ({ data }) => data.cardsPlayed },
    { name: 'minutes', kind: 'median', of: ({ data }) => data.tick / 3600 },
  ],
};

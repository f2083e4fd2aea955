import type { Rules } from '../../sim/state/Rules';
import { createBot } from './bots/bots';
import { LumenState } from './rules/LumenState';
import { commandSchema, type LumenCommand } from './rules/model';
import { createSetup, FIXTURE_KINDS, NIGHTS, setupSchema, type LumenSetup } from './rules/setup';

export const lumenRules: Rules<LumenSetup, LumenCommand, LumenState> = {
  id: 'lumen',
  version: 1,
  setupSchema,
  commandSchema,
  levels: NIGHTS.map((night) => ({
    name: String(night),
    onRequest: night > 1,
    createSetup: (seed) => createSetup(night, seed),
  })),
  createState: (setup) => new LumenState(setup),
  createBot,
  marks: { life: 'districts' },
  baselines: [],
  variants: FIXTURE_KINDS.map((kind) => ({
    name: `no-${kind}`,
    changes: [`fixtures.${kind}.available=false`],
  })),
  figures: [
    { name: 'districts', kind: 'mean', of: ({ data }) => data.districts },
    { name: 'minutes', kind: 'median', of: ({ data }) => data.nightTicks / 3600 },
  ],
};

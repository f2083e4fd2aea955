import type { Rules } from '../../sim/state/Rules';
import { createBot } from './bots/bots';
import { commandSchema, type PathguardCommand } from './rules/model';
import { PathguardState } from './rules/PathguardState';
import { createSetup, MODES, setupSchema, type PathguardSetup } from './rules/setup';

export const pathguardRules: Rules<PathguardSetup, PathguardCommand, PathguardState> = {
  id: 'pathguard',
  version: 1,
  setupSchema,
  commandSchema,
  levels: MODES.map((mode) => ({ name: mode, createSetup: (seed) => createSetup(mode, seed) })),
  createState: (setup) => new PathguardState(setup),
  createBot,
  marks: { wave: 'wave', life: 'lives' },
  baselines: [
    { name: 'random', createBot: (state, profile) => createBot(state, { ...profile, randomShare: 1 }) },
  ],
  figures: [
    { name: 'wave', kind: 'median', of: ({ data }) => data.wave },
    { name: 'meanWave', kind: 'mean', of: ({ data }) => data.wave },
    { name: 'towers', kind: 'median', of: ({ data }) => data.towers.length },
  ],
};

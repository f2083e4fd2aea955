import type { Rules } from '../../sim/Rules';
import { createBot } from './bots';
import { commandSchema, type PathguardCommand } from './rules/model';
import { PathguardState } from './rules/PathguardState';
import type { PathguardSetup } from './rules/setup';

export const pathguardRules: Rules<PathguardSetup, PathguardCommand, PathguardState> = {
  id: 'pathguard',
  version: 1,
  commandSchema,
  createState: (setup) => new PathguardState(setup),
  createBot,
};

import type { Rules } from '../sim/state/Rules';
import { bastionRules } from './bastion/headless';
import { lumenRules } from './lumen/headless';
import { magnetRules } from './magnet/headless';
import { neonRules } from './neon/headless';
import { pathguardRules } from './pathguard/headless';

/** Every game without its view, for the command line. */
export const ALL_RULES: readonly Rules[] = [pathguardRules, neonRules, bastionRules, lumenRules, magnetRules];

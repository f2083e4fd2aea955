import { joinRules } from '../../sim/state/joinRules';
import type { Rules } from '../../sim/state/Rules';
import { longRules } from './longRules';
import { isLong } from './modes';
import { shortRules } from './shortRules';

/** The short siege and the long one as one game. */
export const bastionRules: Rules = joinRules(shortRules, longRules, isLong);

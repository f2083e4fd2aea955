import type { AnyState } from '../../sim/state/GameState';
import { joinRules } from '../../sim/state/joinRules';
import type { LossMap, Rules } from '../../sim/state/Rules';
import { longRules } from './longRules';
import { isLong } from './modes';
import type { LongEvent } from './rules/long/model';
import type { BastionEvent } from './rules/model';
import { shortRules } from './shortRules';

/** Where enemies stood when they hurt the keep. */
const BLOWS: LossMap<AnyState, LongEvent | BastionEvent> = {
  blame: (event) => (event.type === 'struck' && event.damage > 0 ? event : undefined),
};

/** The short siege and the long one as one game. */
export const bastionRules: Rules = { ...joinRules(shortRules, longRules, isLong), lossMap: BLOWS };

import type { AnyState } from '../../sim/state/GameState';
import { joinRules } from '../../sim/state/joinRules';
import type { LossMap, ReviewRules, Rules } from '../../sim/state/Rules';
import { longRules } from './longRules';
import { isLong, isLongRun } from './modes';
import type { LongEvent } from './rules/long/model';
import type { BastionEvent } from './rules/model';
import { shortRules } from './shortRules';

/** Where enemies stood when they hurt the keep. */
const BLOWS: LossMap<AnyState, LongEvent | BastionEvent> = {
  blame: (event) => (event.type === 'struck' && event.damage > 0 ? event : undefined),
};

/** The cause is the attacker's kind: its id in the short siege, and its index in the long one. */
const REVIEW: ReviewRules<AnyState, LongEvent | BastionEvent> = {
  money: 'gold',
  stageField: (state) => (isLongRun(state.summary()) ? 'fights' : undefined),
  mishap: (event) =>
    event.type === 'struck' && event.damage > 0
      ? { cause: String(event.kind), amount: event.damage }
      : undefined,
};

/** The short siege and the long one as one game. */
export const bastionRules: Rules = {
  ...joinRules(shortRules, longRules, isLong),
  lossMap: BLOWS,
  review: REVIEW,
};

import type { Baseline, Variant } from '../../../../sim/state/Rules';
import { CARDS } from '../../content/long/cards';
import { RELICS } from '../../content/long/relics';
import { SCHOOLS } from '../../rules/long/cardSchema';
import type { LongState } from '../../rules/long/LongState';
import type { LongCommand } from '../../rules/long/model';
import type { LongSetup } from '../../rules/long/setup';
import { createBot } from './bot';
import { createOneRuleBot } from './oneRule';

/** An expert that keeps to one build, and the players with one rule. */
export const BASELINES: readonly Baseline<LongState, LongCommand, LongSetup>[] = [
  ...SCHOOLS.filter((school) => school !== 'any').map(
    (school): Baseline<LongState, LongCommand, LongSetup> => ({
      name: school,
      appliesTo: ({ tuning }) => Object.values(tuning.cards).some((card) => card.school === school),
      createBot: (state, profile) => createBot(state, profile, school),
    }),
  ),
  { name: 'one-rule', createBot: (state) => createOneRuleBot(state) },
  { name: 'patient-rule', createBot: (state) => createOneRuleBot(state, true) },
];

/** Each takes one card or relic out of what is offered. */
export const VARIANTS: readonly Variant<LongSetup>[] = [...CARDS, ...RELICS].map(({ id }) => ({
  name: `no-${id}`,
  changesFor({ tuning, withheld, curse }) {
    const isOffered =
      (id in tuning.cards || id in tuning.relics) && ![curse, ...withheld.split(' ')].includes(id);
    return isOffered ? [`withheld=${withheld} ${id}`] : [];
  },
}));

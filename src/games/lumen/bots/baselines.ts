import type { Baseline } from '../../../sim/state/Rules';
import type { LumenState } from '../rules/LumenState';
import type { LumenCommand } from '../rules/model';
import type { LumenSetup, ShadowType } from '../rules/setup';
import type { Attention } from './network/Habit';
import { createNetworkRuleBot } from './network/oneRule';
import { createPlanner } from './network/planner';
import { createSlotRuleBot } from './slots/oneRule';
import { createSlotBot } from './slots/slotBot';

type LumenBaseline = Baseline<LumenState, LumenCommand, LumenSetup>;

function byRule(attention: Attention): LumenBaseline['createBot'] {
  return (state, profile) =>
    state.wired ? createNetworkRuleBot(state, profile, attention) : createSlotRuleBot(state, profile);
}

/**
 * An expert that plans as if the night lacked something, which is how a thing that the player cannot refuse is banned.
 * `without` gives the night as it believes it to be, or undefined if the night lacks that thing anyway.
 */
function unaware(piece: string, without: (setup: LumenSetup) => LumenSetup | undefined): LumenBaseline {
  return {
    name: `unaware-of-${piece}`,
    appliesTo: (setup) => without(setup) !== undefined,
    createBot: (state, profile) =>
      state.wired ? createPlanner(state, profile, without(state.setup)) : createSlotBot(state, profile),
  };
}

function unawareOfShadow(kind: string, harmless: Partial<ShadowType>): LumenBaseline {
  return unaware(kind, (setup) => {
    const { shadows } = setup.tuning;
    const type = shadows[kind];
    return (
      type && {
        ...setup,
        tuning: { ...setup.tuning, shadows: { ...shadows, [kind]: { ...type, ...harmless } } },
      }
    );
  });
}

export const BASELINES: readonly LumenBaseline[] = [
  { name: 'one-rule', createBot: byRule('crowd') },
  // Without wiring, `one-rule` lights only the leader already.
  { name: 'leader', appliesTo: ({ town }) => town.wiring !== undefined, createBot: byRule('leader') },
  unaware('tide', (setup) => setup.tides && { ...setup, tides: undefined }),
  unawareOfShadow('giant', { shadePaces: undefined }),
  unawareOfShadow('snuffer', { cutSeconds: undefined }),
  unawareOfShadow('moth', { smotherSeconds: 0 }),
  unawareOfShadow('splitter', { splits: undefined }),
];

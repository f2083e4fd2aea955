import * as v from 'valibot';
import type { BaseSetup } from '../levels/level';
import type { AnyState } from './GameState';
import type { Baseline, Figure, Rules } from './Rules';

type StateWithSetup = AnyState & { readonly setup: BaseSetup };

function namesIn(...lists: (readonly { readonly name: string }[])[]): string[] {
  return [...new Set(lists.flat().map(({ name }) => name))];
}

/**
 * For a game whose campaign has rules of its own. The page loads only the part that it shows, and the command line and
 * the worker use both as one. `isCampaign` is given a level or a setup, checked or not. The campaign's commands must
 * include the others, and each part's states must have their `setup`.
 */
export function joinRules(
  original: Rules,
  campaign: Rules,
  isCampaign: (subject: unknown) => boolean,
): Rules {
  const rulesFor = (subject: unknown): Rules => (isCampaign(subject) ? campaign : original);
  const rulesOf = (state: AnyState): Rules => rulesFor((state as StateWithSetup).setup);

  function baseline(name: string): Baseline<AnyState, unknown> {
    const own = ({ baselines }: Rules): Baseline<AnyState, unknown> | undefined =>
      baselines.find((other) => other.name === name);
    return {
      name,
      appliesTo: (setup) =>
        own(rulesFor(setup)) !== undefined && (own(rulesFor(setup))?.appliesTo?.(setup) ?? true),
      createBot: (state, profile) => (own(rulesOf(state)) ?? rulesOf(state)).createBot(state, profile),
    };
  }

  /** A figure that only one part has is 0 in the other. */
  function figure(name: string): Figure<AnyState, unknown> {
    const own = ({ figures }: Rules): Figure<AnyState, unknown> | undefined =>
      figures.find((other) => other.name === name);
    return {
      name,
      kind: (own(original) ?? own(campaign))?.kind ?? 'mean',
      of: (state, commands) => own(rulesOf(state))?.of(state, commands) ?? 0,
    };
  }

  return {
    ...original,
    levelSchema: v.lazy((level) => rulesFor(level).levelSchema),
    setupSchema: v.lazy((setup) => rulesFor(setup).setupSchema),
    commandSchema: campaign.commandSchema,
    levels: [...original.levels, ...campaign.levels],
    resolve: (level, seed) => rulesFor(level).resolve(level, seed),
    setupProblems: (setup) => rulesFor(setup).setupProblems(setup),
    levelProblems: (setup, level) => rulesFor(setup).levelProblems(setup, level),
    createState: (setup, version) => rulesFor(setup).createState(setup, version),
    createBot: (state, profile) => rulesOf(state).createBot(state, profile),
    starsForWin: (state) => rulesOf(state).starsForWin(state),
    scoreOf: (state) => rulesOf(state).scoreOf(state),
    isEndless: (setup) => rulesFor(setup).isEndless?.(setup) ?? false,
    baselines: namesIn(original.baselines, campaign.baselines).map(baseline),
    variants: namesIn(original.variants ?? [], campaign.variants ?? []).map((name) => ({
      name,
      changesFor(setup) {
        const own = rulesFor(setup).variants?.find((other) => other.name === name);
        return own?.changesFor?.(setup) ?? own?.changes ?? [];
      },
    })),
    figures: namesIn(original.figures, campaign.figures).map(figure),
  };
}

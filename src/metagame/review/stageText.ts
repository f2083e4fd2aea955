import type { Stage } from '../../sim/review/survey';
import { joinNames, joinSentences, t } from '../../sim/text';

// Parts of the sentences that each game makes of a stage's facts.

const MOST_CAUSES = 2;

/** The largest first, and only those that have a name. */
export function worstCauses({ mishaps }: Stage): [cause: string, amount: number][] {
  return Object.entries(mishaps)
    .filter(([cause]) => cause)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_CAUSES);
}

/** For a tower defence. `held` is the sentence on money that was left unspent, if there was enough to matter. */
export function describeLeaks(stage: Stage, nameOf: (kind: string) => string, held: string | false): string {
  const { wave, mishaps, moves } = stage;
  const count = Object.values(mishaps).reduce((sum, leaks) => sum + leaks, 0);
  const kinds = joinNames(
    worstCauses(stage).map(([kind, leaks]) => (leaks === count ? nameOf(kind) : `${nameOf(kind)} ×${leaks}`)),
  );
  const { sell: sold = 0, build = 0 } = moves;
  const soldMore = sold > build && t('You sold {sold, plural, one {# tower} other {# towers}}.', { sold });
  if (count === 0)
    return joinSentences(
      t('Wave {wave}: nothing got through yet.', { wave }),
      soldMore,
      held || (!soldMore && t('But the defence that you had by its end seldom holds later.')),
    );
  return joinSentences(
    kinds
      ? t('Wave {wave}: {count, plural, one {# enemy} other {# enemies}} got through ({kinds}).', {
          wave,
          count,
          kinds,
        })
      : t('Wave {wave}: {count, plural, one {# enemy} other {# enemies}} got through.', { wave, count }),
    soldMore,
    held,
  );
}

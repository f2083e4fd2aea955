import type { Point } from '../geometry/Route';
import type { AnyState } from '../state/GameState';
import type { LossMap, ReviewRules } from '../state/Rules';

type Walking = AnyState & { readonly data: { readonly enemies: readonly (Point & { id: number })[] } };

/** For a tower defence: the whole way of each enemy that leaks. */
export const LEAKS: LossMap<Walking, { type: string; enemyId?: number }> = {
  follow: ({ data }) => data.enemies,
  blame: ({ type, enemyId }) => (type === 'leaked' ? enemyId : undefined),
};

/** The cause is the kind of enemy, or empty if the event names none. */
export const leakMishap: ReviewRules<AnyState, { type: string; kind?: string }>['mishap'] = ({
  type,
  kind,
}) => (type === 'leaked' ? { cause: kind ?? '', amount: 1 } : undefined);

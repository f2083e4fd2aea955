import { byKind } from '../../../sim/state/byKind';
import type { Frozen } from '../../../sim/state/GameState';
import type { BastionData } from './model';
import { STATS, type Stat, type Tuning } from './tuning';

export interface Standing {
  readonly tuning: Tuning;
  readonly data: Frozen<Pick<BastionData, 'boosts' | 'upgrades'>>;
}

export function noBoosts(): Record<Stat, number> {
  return byKind(STATS, () => 0);
}

/** Worked out at each use, so that no timer holds a stale rate. */
export function statOf({ tuning, data }: Standing, stat: Stat): number {
  const { base, max } = tuning.stats[stat];
  let value = base + data.boosts[stat];
  for (const index of data.upgrades) {
    for (const effect of tuning.upgrades[index]?.effects ?? [])
      if (effect.stat === stat) value += effect.amount;
  }
  return Math.min(value, max);
}

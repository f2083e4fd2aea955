import { byKind } from '../../../sim/state/byKind';
import type { Frozen } from '../../../sim/state/GameState';
import type { BastionData } from './model';
import { STATS, type Stat, type Tuning } from './tuning';

export interface StatSource {
  readonly tuning: Tuning;
  readonly data: Frozen<Pick<BastionData, 'boosts' | 'upgrades'>>;
}

export function noBoosts(): Record<Stat, number> {
  return byKind(STATS, () => 0);
}

/** Computed on every use, so that timers never run at a stale rate. */
export function statOf({ tuning, data }: StatSource, stat: Stat): number {
  const { base, max } = tuning.stats[stat];
  let value = base + data.boosts[stat];
  for (const index of data.upgrades) {
    for (const effect of tuning.upgrades[index]?.effects ?? [])
      if (effect.stat === stat) value += effect.amount;
  }
  return Math.min(value, max);
}

import type { Stat } from './cardSchema';
import type { LongData, Tally, World } from './model';

export const NO_TALLY: Readonly<Tally> = { uses: 0, damage: 0, protection: 0, hindered: 0, energy: 0 };

export function tallyOf({ data: { tally } }: World, source: string): Tally {
  return Object.hasOwn(tally, source) ? (tally[source] as Tally) : (tally[source] = { ...NO_TALLY });
}

/** For a stat that is a share. However many prices are paid, it stays above 0. */
export function factorOf({ boosts }: Pick<LongData, 'boosts'>, stat: Stat): number {
  return Math.max(0.1, 1 + boosts[stat]);
}

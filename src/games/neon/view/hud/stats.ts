import { i18n } from '@lingui/core';
import { t } from '../../../../sim/text';
import { rangeOf, tierOf, type Placed, type Tier, type Tuning } from '../../rules/tuning';

export interface Stat {
  readonly name: string;
  readonly value: string;
}

export function short(value: number): string {
  return i18n.number(value, { maximumFractionDigits: value < 1 ? 2 : 1, useGrouping: false });
}

export function tierOnPlot(tuning: Tuning, tower: Placed): Tier {
  const tier = tierOf(tuning, tower);
  const rate = tower.plot === 'powered' ? (tuning.mission?.poweredRate ?? 1) : 1;
  return { ...tier, reloadSeconds: tier.reloadSeconds / rate, rangeCells: rangeOf(tuning, tower) };
}

/** A tier as the player reads it: damage, rate and range, then its speciality if it has one. */
export function statsOf({ damage, reloadSeconds, rangeCells, splashCells, jumps, slow }: Tier): Stat[] {
  return [
    { name: t('Damage'), value: short(damage) },
    { name: t('Shots/s'), value: short(1 / reloadSeconds) },
    { name: t('Range'), value: short(rangeCells) },
    ...(splashCells > 0 ? [{ name: t('Blast'), value: short(splashCells) }] : []),
    ...(jumps > 0 ? [{ name: t('Jumps'), value: short(jumps) }] : []),
    ...(slow > 0 ? [{ name: t('Slow'), value: `${Math.round(slow * 100)}%` }] : []),
  ];
}

/** Short enough for a card on a phone. */
export function cardLine({ damage, reloadSeconds, rangeCells }: Tier): string {
  return t('{damage} dmg/s · range {range}', {
    damage: Math.round(damage / reloadSeconds),
    range: short(rangeCells),
  });
}

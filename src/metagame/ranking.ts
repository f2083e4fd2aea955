import type { Summary } from '../sim/state/GameState';
import { msg, t, type Text } from '../sim/text';
import type { Measure, Unit } from './MetagameGame';

const AMOUNTS: Partial<Record<Unit, Text>> = {
  lives: msg('{count, plural, one {# life} other {# lives}}'),
  health: msg('{count, number} health'),
  districts: msg('{count, plural, one {# district} other {# districts}}'),
  seconds: msg('{count, number} s'),
};

const COMPARISONS: Record<Unit, Text> = {
  lives: msg(
    '{count, plural, one {# life} other {# lives}} {isAhead, select, true {more} other {fewer}} than {name}',
  ),
  health: msg('{count, number} health {isAhead, select, true {more} other {less}} than {name}'),
  districts: msg(
    '{count, plural, one {# district} other {# districts}} {isAhead, select, true {more} other {fewer}} than {name}',
  ),
  seconds: msg('{count, number} s {isAhead, select, true {faster} other {slower}} than {name}'),
  wave: msg(
    '{count, plural, one {# wave} other {# waves}} {isAhead, select, true {further than} other {short of}} {name}',
  ),
  fights: msg(
    '{count, plural, one {# fight} other {# fights}} {isAhead, select, true {further than} other {short of}} {name}',
  ),
  burned: msg(
    'Burned {count, plural, one {# shadow} other {# shadows}} {isAhead, select, true {more} other {fewer}} than {name}',
  ),
};

function unitOf({ won, lost }: Measure, summary: Summary): Unit | undefined {
  return summary.outcome === 'won' ? won : lost.find((unit) => unit in summary);
}

/** More is better, so a time is negative. It is rounded up to hundredths, as the game shows it. */
export function figureOf(measure: Measure, summary: Summary): number {
  const unit = unitOf(measure, summary);
  const value = Number(summary[unit ?? ''] ?? 0);
  return unit === 'seconds' ? -Math.ceil(100 * value - 1e-6) / 100 : value;
}

export function rankOf(measure: Measure, summary: Summary): number[] {
  return [Number(summary.outcome === 'won'), figureOf(measure, summary)];
}

/** A winning figure, such as "18 lives". */
export function describeFigure({ won }: Measure, figure: number): string {
  return t(AMOUNTS[won] as Text, { count: Math.abs(figure) });
}

/** Such as "2.6 s faster than Ann". */
export function describeComparison(measure: Measure, own: Summary, theirs: Summary, name: string): string {
  if (own.outcome !== theirs.outcome)
    return own.outcome === 'won'
      ? t('You won where {name} lost', { name })
      : t('{name} won this one', { name });
  const lead = Math.round(100 * (figureOf(measure, own) - figureOf(measure, theirs))) / 100;
  const unit = unitOf(measure, own);
  return lead === 0 || !unit
    ? t('A tie with {name}', { name })
    : t(COMPARISONS[unit], { count: Math.abs(lead), isAhead: lead > 0, name });
}

import { i18n } from '@lingui/core';
import { dayOfLevel } from '../../sim/levels/level';
import type { Run } from '../../sim/state/Run';
import { t, translateName } from '../../sim/text';

/** A shipped level's name is a message, and a daily level's is its date. A player's level has the name that they gave it. */
export function levelName({ level, setup: { origin } }: Pick<Run, 'level' | 'setup'>): string {
  if (level) return translateName(level.document.name);
  const date = new Date(dayOfLevel(origin.id) ?? NaN);
  return Number.isNaN(date.getTime())
    ? (origin.name ?? origin.id)
    : t('Daily set, {date}', { date: i18n.date(date, { month: 'short', day: 'numeric', timeZone: 'UTC' }) });
}

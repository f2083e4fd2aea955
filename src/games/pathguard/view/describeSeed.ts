import { i18n } from '@lingui/core';
import { dateOfSeed } from '../../../shell/app/routes';
import { t } from '../../../sim/text';

/** A daily seed is shown as its date. */
export function describeSeed(seed: number): string {
  const date = dateOfSeed(seed);
  if (!date) return `#${seed}`;
  const month = i18n.date(date, { month: 'short', timeZone: 'UTC' });
  return t('{day} {month}', { day: date.getUTCDate(), month });
}

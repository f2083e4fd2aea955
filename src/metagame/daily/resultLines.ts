import { t } from '../../sim/text';
import type { Medal } from './medals';

const SIGNS: Record<Medal | 'none', string> = { gold: '🥇', silver: '🥈', bronze: '🥉', none: '▫️' };

/** A day's result to paste into a chat. It has no twist and no figure, so it spoils nothing. */
export function resultLines(
  day: string,
  games: readonly { readonly title: string; readonly medal: Medal | undefined }[],
  streak: number,
  link: string | undefined,
): string {
  return [
    t('Pathguard daily set, {day}', { day }),
    ...games.map(({ title, medal }) => `${SIGNS[medal ?? 'none']} ${title}`),
    streak > 1 && t('{streak, plural, one {# day} other {# days}} in a row', { streak }),
    link,
  ]
    .filter(Boolean)
    .join('\n');
}

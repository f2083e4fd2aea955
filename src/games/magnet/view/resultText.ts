import { totalStars } from '../../../shell/campaign/results';
import type { ResultText } from '../../../shell/session/LevelCatalog';
import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { t } from '../../../sim/text';

/** Three on each of the ten levels. */
const MOST_STARS = 30;

/** Rounded up, so that a time which missed par never reads as par. */
export function formatTime(ticks: number, decimals: 1 | 2): string {
  const scale = 10 ** decimals;
  return t('{seconds}s', {
    seconds: (Math.ceil((ticks * scale) / TICKS_PER_SECOND) / scale).toFixed(decimals),
  });
}

export const RESULT_TEXT: ResultText = {
  describe(results) {
    const stars = totalStars(results);
    return stars > 0 ? t('{stars} of {most} stars', { stars, most: MOST_STARS }) : '';
  },
  describeRun: ({ outcome, seconds, stars }) =>
    outcome === 'won'
      ? t('{time}, {stars, plural, one {# star} other {# stars}}', {
          time: formatTime(Math.round(toTicks(Number(seconds))), 2),
          stars: Number(stars),
        })
      : t('Unfinished'),
};

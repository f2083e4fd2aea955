import type { ResultText } from '../../../shell/session/LevelCatalog';
import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { formatDecimal, t } from '../../../sim/text';
import { isPuzzlePlace } from '../modes';

/** Three on each of the ten levels, and on each of the 24 puzzles. */
const MOST_STARS = 30;
const MOST_MEDALS = 72;

/** Rounded up, so that a time which missed par never reads as par. */
export function formatTime(ticks: number, decimals: 1 | 2): string {
  const scale = 10 ** decimals;
  return t('{seconds}s', {
    seconds: formatDecimal(Math.ceil((ticks * scale) / TICKS_PER_SECOND) / scale, decimals),
  });
}

export const RESULT_TEXT: ResultText = {
  describe(results) {
    let [stars, medals] = [0, 0];
    for (const [id, result] of Object.entries(results))
      if (isPuzzlePlace(id)) medals += result.medals?.length ?? 0;
      else stars += result.stars;
    if (medals > 0) return t('{medals} of {most} medals', { medals, most: MOST_MEDALS });
    return stars > 0 ? t('{stars} of {most} stars', { stars, most: MOST_STARS }) : '';
  },
  describeRun({ outcome, seconds, stars }) {
    if (outcome !== 'won') return t('Unfinished');
    const time = formatTime(Math.round(toTicks(Number(seconds))), 2);
    // A puzzle has no stars.
    return stars
      ? t('{time}, {stars, plural, one {# star} other {# stars}}', { time, stars: Number(stars) })
      : time;
  },
};

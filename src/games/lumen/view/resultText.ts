import { levelsWon } from '../../../shell/campaign/results';
import type { ResultText } from '../../../shell/session/LevelCatalog';
import { t } from '../../../sim/text';

export function describeDawn(districts: number): string {
  return t('{districts, plural, one {# district} other {# districts}} kept', { districts });
}

export const RESULT_TEXT: ResultText = {
  describe(results) {
    const dawns = levelsWon(results);
    return dawns > 0 ? t('{dawns, plural, one {# dawn} other {# dawns}} reached', { dawns }) : '';
  },
  describeRun(summary) {
    const districts = Number(summary.districts);
    if (summary.outcome === 'won') return describeDawn(districts);
    return summary.outcome === 'lost'
      ? t('The city stayed dark')
      : t('{districts, plural, one {# district} other {# districts}} lit', { districts });
  },
  levelAtBareAddress: ({ night }) => String(night),
};

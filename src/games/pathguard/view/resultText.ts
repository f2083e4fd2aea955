import { highest, totalStars, type Results } from '../../../shell/campaign/results';
import type { ResultText } from '../../../shell/session/LevelCatalog';
import { t } from '../../../sim/text';

/** Only the campaign has stars. */
export function describeCampaign(results: Results): string {
  const stars = totalStars(results);
  return stars > 0 ? t('{stars} of {most} stars', { stars, most: 54 }) : '';
}

export const RESULT_TEXT: ResultText = {
  describe(results) {
    const wave = highest(results, 'wave');
    return wave > 0 ? t('Best: wave {wave}', { wave }) : '';
  },
  describeRun: ({ wave }) => t('Wave {wave}', { wave: Number(wave) }),
  levelAtBareAddress: () => 'classic',
};

import { highest } from '../../../shell/campaign/results';
import type { ResultText } from '../../../shell/session/LevelCatalog';
import { t } from '../../../sim/text';

export const RESULT_TEXT: ResultText = {
  describe(results) {
    const wave = highest(results, 'wave');
    return wave > 0 ? t('Best: wave {wave}', { wave }) : '';
  },
  describeRun: ({ wave }) => t('Wave {wave}', { wave: Number(wave) }),
  levelAtBareAddress: () => 'classic',
};

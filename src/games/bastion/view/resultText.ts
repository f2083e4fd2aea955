import { highest } from '../../../shell/campaign/results';
import type { ResultText } from '../../../shell/session/LevelCatalog';
import { t } from '../../../sim/text';

export function describeWin(health: number): string {
  return t('Held with {health} health', { health });
}

export const RESULT_TEXT: ResultText = {
  describe(results) {
    const [health, wave] = [highest(results, 'health'), highest(results, 'wavesCleared')];
    if (health > 0) return describeWin(health);
    return wave > 0 ? t('Best: wave {wave}', { wave }) : '';
  },
  describeRun: ({ outcome, act, wave, health }) =>
    outcome === 'won'
      ? describeWin(Number(health))
      : act
        ? t('Act {act}', { act })
        : t('Wave {wave}', { wave: Math.max(1, Number(wave)) }),
  levelAtBareAddress: () => 'siege',
};

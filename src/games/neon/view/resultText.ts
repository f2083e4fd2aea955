import { highest, levelsWon, totalStars, type Figures } from '../../../shell/campaign/results';
import type { ResultText } from '../../../shell/session/LevelCatalog';
import { t } from '../../../sim/text';

function describeWin(lives: number): string {
  return t('Won, {lives, plural, one {# life} other {# lives}} left', { lives });
}

/** Undefined if the level has no records yet. */
export function describeRecords({ lives = 0, wavesCleared = 0 }: Figures): string | undefined {
  if (lives > 0) return describeWin(lives);
  return wavesCleared > 0 ? t('Cleared wave {wave}', { wave: wavesCleared }) : undefined;
}

export const RESULT_TEXT: ResultText = {
  describe(results) {
    const [won, stars, wave] = [levelsWon(results), totalStars(results), highest(results, 'wavesCleared')];
    if (won === 0) return wave > 0 ? t('Best: wave {wave}', { wave }) : '';
    return t(
      '{won, plural, one {# mission} other {# missions}} won, {stars, plural, one {# star} other {# stars}}',
      { won, stars },
    );
  },
  describeRun: ({ outcome, wave, lives }) =>
    outcome === 'won' ? describeWin(Number(lives)) : t('Wave {wave}', { wave: Math.max(1, Number(wave)) }),
};

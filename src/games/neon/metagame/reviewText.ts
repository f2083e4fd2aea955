import type { StageFacts } from '../../../metagame/MetagameGame';
import { describeLeaks } from '../../../metagame/review/stageText';
import { t } from '../../../sim/text';
import type { NeonState } from '../rules/NeonState';
import { enemyProfile } from '../view/looks';

/** The price of the cheapest tower. */
const CREDITS_WORTH_NAMING = 50;

export function describeStage({ stage, state }: StageFacts<NeonState>): string {
  const credits = stage.unspent;
  return describeLeaks(
    stage,
    (kind) => enemyProfile(state.setup.tuning, kind).name,
    credits >= CREDITS_WORTH_NAMING &&
      t('You held {credits, plural, one {# credit} other {# credits}} all through it.', { credits }),
  );
}

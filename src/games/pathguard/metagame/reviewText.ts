import type { StageFacts } from '../../../metagame/MetagameGame';
import { describeLeaks } from '../../../metagame/review/stageText';
import { t } from '../../../sim/text';
import type { MazeState } from '../rules/maze/MazeState';
import type { EnemyType } from '../rules/maze/setup';
import { enemyName } from '../view/maze/looks';

/** The price of a machine, or of a tower in Classic. */
const COINS_WORTH_NAMING = 25;

/** Only an island's leaks name their kinds. */
export function describeStage({ stage, state }: StageFacts<MazeState>): string {
  const coins = stage.unspent;
  return describeLeaks(
    stage,
    (kind) => enemyName(state.setup.tuning.enemies[kind] as EnemyType),
    coins >= COINS_WORTH_NAMING &&
      t('You left {coins, plural, one {# coin} other {# coins}} unspent.', { coins }),
  );
}

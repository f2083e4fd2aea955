import { LEVEL_FORMAT, type LevelDocument } from '../../sim/levels/level';
import { t } from '../../sim/text';

/** What every new level begins with. */
export function newLevel(game: string): Omit<LevelDocument, 'tuning'> {
  return { format: LEVEL_FORMAT, game, id: 'my-level', revision: 1, name: t('My level') };
}

import type { Run } from '../../sim/state/Run';
import { translateName } from '../../sim/text';

/** A shipped level's name is a message. A player's level has the name that they gave it. */
export function levelName({ level, setup: { origin } }: Pick<Run, 'level' | 'setup'>): string {
  return level ? translateName(level.document.name) : (origin.name ?? origin.id);
}

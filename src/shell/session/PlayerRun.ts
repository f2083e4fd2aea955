import type { Run, TimedCommand } from '../../sim/state/Run';
import type { Text } from '../../sim/text';
import type { Figures } from '../campaign/results';
import type { Entry } from '../saves/entries';

/** A run that the player is playing in this tab, and what the shell knows of it beyond its record. */
export interface PlayerRun {
  readonly run: Run;
  readonly level: string;
  /** New at every start and every resume, so that two tabs never write to one entry. */
  readonly id: string;
  /** The entry that it was resumed from, which it replaces once it is saved. */
  readonly resumedFrom?: Entry;
  /** The seed came from a link or from another run, so Restart keeps it even on a daily level. */
  readonly seedChosen: boolean;
  readonly twists?: readonly Text[];
  readonly bestBefore: Figures;
  readonly rival?: readonly TimedCommand<unknown>[];
}

/** The ids that it may be saved under, the newer first. */
export function savedIds({ id, resumedFrom }: PlayerRun): string[] {
  return resumedFrom ? [id, resumedFrom.id] : [id];
}

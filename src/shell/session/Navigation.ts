import type { ReadRun } from '../../sim/replay/record';
import type { Run } from '../../sim/state/Run';

/** How a game's controls ask for another page or run. The shell decides what comes up, and then `session.onStart` fires. */
export interface Navigation {
  /** The level last opened in this visit to the game. */
  readonly lastLevel: string | undefined;
  /** A page, or a level, whose unfinished run resumes if it has one. */
  goTo(name: string): void;
  /** In a replay it plays from the start, and behind a page it does nothing. */
  restart(options?: { readonly newSeed: boolean }): void;
  rewind(): void;
  /** Makes this the unfinished run of its level, and shows it. */
  adopt(run: Run): void;
  /** The seed that a new run of the level would get. */
  nextSeed(level: string): number;

  /** Undefined unless the level has a best run that can be read. */
  bestRun(level: string): Promise<ReadRun | undefined>;
}

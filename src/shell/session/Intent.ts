import type { Run } from '../../sim/state/Run';
import type { Entry } from '../saves/entries';
import type { PlayerRun } from './PlayerRun';

/** Whose run is watched. `rewind` is the one that the player is playing. */
export type ReplaySource = 'rewind' | 'library' | 'shared' | 'bot';

export interface WatchIntent {
  readonly type: 'watch';
  readonly source: ReplaySource;
  /** A run file, not yet checked. Undefined if the player gave up waiting for it. */
  readonly getRecord: (signal: AbortSignal) => unknown;
  /** Told why, if it cannot be played. */
  readonly onFailure: (message: string) => void;
}

/** What a control may ask for along with an address. With none, the level's unfinished run resumes, or a new one starts. */
export type Intent =
  | WatchIntent
  /** The page was reloaded while it showed the run that is saved under one of these ids. */
  | { readonly type: 'reload'; readonly ids: readonly string[] }
  /** A replay was closed: show the run that was waiting behind it, even a finished one. */
  | { readonly type: 'return' }
  | { readonly type: 'continue'; readonly entry: Entry }
  | { readonly type: 'restart'; readonly newSeed: boolean }
  /** Take over or Try seed: this run becomes the level's unfinished run. */
  | ({ readonly type: 'adopt'; readonly notice?: string } & Pick<PlayerRun, 'run' | 'seedChosen' | 'rival'>)
  /** A run for a bot to play. The level's unfinished run is left as it is. */
  | { readonly type: 'autoplay'; readonly run: Run };

import type { InputRouter } from '../../platform/input/InputRouter';
import type { LocalStore } from '../../platform/storage/LocalStore';
import type { RunLibrary } from '../saves/RunLibrary';
import type { Options } from './routes';

/** What the shell's logic needs from the page. Tests supply their own, and so run it without a browser. */
export interface Services {
  readonly options: Options;
  readonly store: LocalStore;
  readonly library: RunLibrary;
  readonly input: InputRouter;
  readonly now: () => Date;
  /** Shows a notice that the player can play on through. It goes early if `until` aborts. */
  readonly tell: (message: string, until?: AbortSignal) => void;
  /** Does long work without freezing the page. Resolves to false if it is cancelled. */
  readonly runTimeSliced: (work: Generator<number>, title: string, signal: AbortSignal) => Promise<boolean>;
}

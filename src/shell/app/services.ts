import type { Remote } from 'comlink';
import type { InputRouter } from '../../platform/input/InputRouter';
import type { LocalStore } from '../../platform/storage/LocalStore';
import type { BotService, OnProgress } from '../../sim/bots/service';
import type { ProgressStore } from '../campaign/ProgressStore';
import type { RunLibrary } from '../saves/RunLibrary';
import type { Options } from './routes';

export type WorkerJob<Result> = (service: Remote<BotService>, onProgress: OnProgress) => Promise<Result>;

/** What the shell's logic needs from the page. Tests supply their own, and so run it without a browser. */
export interface Services {
  readonly options: Options;
  readonly store: LocalStore;
  readonly library: RunLibrary;
  readonly progress: ProgressStore;
  readonly input: InputRouter;
  readonly now: () => Date;
  /** Shows a notice that the player can play on through. It goes early if `until` aborts. */
  readonly tell: (message: string, until?: AbortSignal) => void;
  /** Does long work without freezing the page. Resolves to false if it is cancelled. */
  readonly runTimeSliced: (work: Generator<number>, title: string, signal: AbortSignal) => Promise<boolean>;
  /** For work that may be of any size, such as a run from outside. Resolves to undefined if it is cancelled. */
  readonly runInWorker: <Result>(
    job: WorkerJob<Result>,
    title: string,
    signal: AbortSignal,
  ) => Promise<Result | undefined>;
}

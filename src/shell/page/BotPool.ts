import type { Remote } from 'comlink';
import type { BotService } from '../../sim/bots/service';
import { startWorker } from './longWork';

export type Job<Result> = (service: Remote<BotService>) => Promise<Result>;

const WORKERS = Math.min(4, Math.max(2, navigator.hardwareConcurrency - 1));

interface Slot {
  readonly stopper: AbortController;
  readonly started: ReturnType<typeof startWorker>;
}

/** Workers that stay warm between jobs. One whose job is no longer wanted is stopped, and another takes its place. */
export class BotPool {
  private readonly idle: Slot[] = [];
  private readonly waiting: (() => void)[] = [];
  private busy = 0;

  /** Rejects once `signal` aborts. */
  async run<Result>(job: Job<Result>, signal: AbortSignal): Promise<Result> {
    if (this.busy < WORKERS) this.busy++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      signal.throwIfAborted();
      return await this.runOn(this.idle.pop() ?? this.start(), job, signal);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.busy--;
    }
  }

  /** Frees the memory of those that have no job. */
  rest(): void {
    for (const { stopper } of this.idle.splice(0)) stopper.abort();
  }

  private start(): Slot {
    const stopper = new AbortController();
    return { stopper, started: startWorker(stopper.signal) };
  }

  private async runOn<Result>(slot: Slot, job: Job<Result>, signal: AbortSignal): Promise<Result> {
    const done = new AbortController();
    const aborted = new Promise<never>((_, reject) =>
      signal.addEventListener('abort', () => reject(signal.reason as Error), { signal: done.signal }),
    );
    try {
      const result = await Promise.race([
        aborted,
        slot.started.then(({ service, failed }) => Promise.race([failed, job(service)])),
      ]);
      this.idle.push(slot);
      return result;
    } catch (error) {
      slot.stopper.abort();
      throw error;
    } finally {
      done.abort();
    }
  }
}

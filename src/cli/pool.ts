import { availableParallelism } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { SingleBar } from 'cli-progress';
import type { Tinypool } from 'tinypool';
import { RATED_TRIALS, type RatedRun } from '../sim/bots/rating';
import type { Batch, Result } from '../sim/bots/trial';
import type { LevelDocument } from '../sim/levels/level';
import type { RunRecord } from '../sim/replay/record';
import type { Playout, WinWanted } from '../sim/review/playout';
import { findRescue, type Rescue } from '../sim/review/rescue';
import type { Review } from '../sim/review/Review';

/** Each thread adds about 25 MB, and `balance` is to stay under 300 MB on any machine. */
const THREADS = Math.min(availableParallelism(), 4);

/** Enough that a slow batch leaves no thread idle. Each queued batch holds about 2 kB. */
const QUEUED_BATCHES_PER_THREAD = 16;

/** `name` is one of the functions in `thread.ts`. */
async function startPool(name: string): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  const filename = path.join(__dirname, 'thread.js');
  return new Tinypool({ filename, name, minThreads: THREADS, maxThreads: THREADS });
}

export async function rateOnThreads(level: LevelDocument): Promise<RatedRun[]> {
  const pool = await startPool('playRated');
  try {
    return await Promise.all(RATED_TRIALS.map((trial) => pool.run([level, trial]) as Promise<RatedRun>));
  } finally {
    await pool.destroy();
  }
}

/** Runs the review, and then looks for a rescue if one is wanted. */
export async function reviewOnThreads(
  review: Review,
  record: RunRecord,
  wantsRescue: boolean,
): Promise<Rescue | undefined> {
  const pool = await startPool('playFrom');
  const winFrom = (wanted: WinWanted): Promise<RunRecord | undefined> =>
    pool.run([record.game, record, wanted], { name: 'winFrom' }) as Promise<RunRecord | undefined>;
  try {
    await review.run((start, bot) => pool.run([start, bot]) as Promise<Playout>);
    return wantsRescue ? await findRescue(review, record, winFrom) : undefined;
  } finally {
    await pool.destroy();
  }
}

/** Results are yielded in the order of `batches`, so they do not depend on the number of cores. */
export async function* playOnThreads(
  batches: Iterable<Batch>,
  totalRuns: number,
): AsyncGenerator<[Batch, Result[]]> {
  const pool = await startPool('playBatch');
  // The progress bar writes to standard error, and only if that is a terminal.
  const bar = new SingleBar({
    format: '{bar} {value}/{total} runs, {eta} s left',
    clearOnComplete: true,
    // Cut the bar to the terminal's width. The default turns wrapping off, and a signal would leave it off.
    linewrap: true,
  });
  async function play(batch: Batch): Promise<[Batch, Result[]]> {
    const results = (await pool.run(batch)) as Result[];
    bar.increment(results.length);
    return [batch, results];
  }
  bar.start(totalRuns, 0);
  try {
    yield* Readable.from(batches).map(play, { concurrency: THREADS * QUEUED_BATCHES_PER_THREAD });
  } finally {
    bar.stop();
    await pool.destroy();
  }
}

import { availableParallelism } from 'node:os';
import path from 'node:path';
import { SingleBar } from 'cli-progress';
import type { Batch, Result } from './trial';

/** Results are returned in the order of `batches`, so they do not depend on the number of cores. */
export async function playOnAllCores(batches: readonly Batch[]): Promise<Result[][]> {
  const { Tinypool } = await import('tinypool');
  const threads = availableParallelism();
  const pool = new Tinypool({
    filename: path.join(__dirname, 'trial.js'),
    name: 'playBatch',
    minThreads: threads,
    maxThreads: threads,
  });
  // The progress bar writes to standard error, and only if that is a terminal.
  const bar = new SingleBar({
    format: '{bar} {value}/{total} runs, {eta} s left',
    clearOnComplete: true,
    // Cut the bar to the terminal's width. The default turns wrapping off, and a signal would leave it off.
    linewrap: true,
  });
  bar.start(batches.flatMap(({ seeds }) => seeds).length, 0);
  try {
    return await Promise.all(
      batches.map(async (batch) => {
        const results = (await pool.run(batch)) as Result[];
        bar.increment(results.length);
        return results;
      }),
    );
  } finally {
    bar.stop();
    await pool.destroy();
  }
}

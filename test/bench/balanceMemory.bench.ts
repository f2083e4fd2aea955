import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const BUDGET_MB = 300;

/** Runs `balance` for at most `seconds`, and gives its peak resident memory. */
function measure(args, seconds) {
  const probe = test.info().outputPath('probe.cjs');
  // Each thread has its own heap, so the count is fixed to make the figure comparable between machines.
  writeFileSync(
    probe,
    `if (require('node:worker_threads').isMainThread) {
      require('node:os').availableParallelism = () => 2;
      setTimeout(() => process.exit(), ${seconds * 1000}).unref();
      process.on('exit', () => console.error(String(process.resourceUsage().maxRSS)));
    }`,
  );
  const command = ['--require', probe, 'dist/cli.js', 'balance', ...args.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  const peakMB = Math.round((Number(stderr) * 1024) / 1e6);
  console.log(`balance ${args}: ${peakMB} MB`);
  return { stdout, peakMB };
}

test('100,000 runs for each player on one level stay within the memory budget', () => {
  const { stdout, peakMB } = measure('magnet --course 1 --runs 100000', 800);
  expect(stdout).toContain('100000 bot runs a row');
  expect(peakMB).toBeLessThan(BUDGET_MB);
});

test('five million runs that wait their turn stay within the memory budget', () => {
  expect(measure('magnet --runs 100000', 30).peakMB).toBeLessThan(BUDGET_MB);
});

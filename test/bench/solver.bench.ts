import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { ALL_RULES } from '../../src/games/headless';
import { run } from '../installed';
import { json } from './balancing';

function secondsOf(work) {
  const began = performance.now();
  work();
  return ((performance.now() - began) / 1000).toFixed(1);
}

for (const { id: game, levels } of ALL_RULES) {
  const { id } = levels.findLast(({ pack }) => pack === 'campaign');

  test(`the command line solves and rates ${game}/${id}`, () => {
    const [level, solution] = ['level.json', 'run.json'].map((name) => test.info().outputPath(name));
    const pathguard = (...args) => run('.', process.execPath, 'dist/cli.js', ...args);
    pathguard('export', game, '--level', id, '--out', level);
    // A long siege is dealt from its seed, and at the top rank the solver does not win every deal.
    const solving = [];
    for (let seed = 1; seed <= 3 && !existsSync(solution); seed++) {
      const args = ['dist/cli.js', 'solve', level, '--seed', `${seed}`, '--out', solution];
      const seconds = secondsOf(() => expect([0, 1]).toContain(spawnSync(process.execPath, args).status));
      solving.push(`seed ${seed} ${existsSync(solution) ? 'solved' : 'given up'} in ${seconds} s`);
    }
    const rating = secondsOf(() => expect(json('rate', level).problems).toEqual([]));
    pathguard('verify', solution);
    console.log(`${game}/${id}: ${solving.join(', ')}, rated in ${rating} s`);
  });
}

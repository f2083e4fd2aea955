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
    const solving = secondsOf(() => pathguard('solve', level, '--out', solution));
    const rating = secondsOf(() => expect(json('rate', level).problems).toEqual([]));
    pathguard('verify', solution);
    console.log(`${game}/${id}: solved in ${solving} s, rated in ${rating} s`);
  });
}

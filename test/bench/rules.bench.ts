import { test } from '@playwright/test';
import { bundle } from '../bundle';

// Bundled as they ship, since the test runner's own module wrappers would slow every call between files.
async function measurements() {
  return new Function(`${await bundle('test/bench/measureRules.ts')}; return globalThis.measurements`)();
}

test('headless speed, the cost of a crowd, and seeking', async () => {
  const { speeds, crowds, seeks } = await measurements();
  for (const measure of [speeds, crowds, seeks]) console.table(measure());
});

test('Lumen with power that never moves', async () => {
  console.log((await measurements()).searchFixedPower());
});

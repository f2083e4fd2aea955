import { expect, test } from '@playwright/test';
import { bundle } from '../bundle';

// Bundled as they ship, since the test runner's own module wrappers would slow every call between files.
async function measurements() {
  return new Function(`${await bundle('test/bench/measureRules.ts')}; return globalThis.measurements`)();
}

test('headless speed, the cost of a crowd, seeking, and a hover in a maze', async () => {
  const { speeds, crowds, seeks, hovers } = await measurements();
  for (const measure of [speeds, crowds, seeks, hovers]) console.table(measure());
});

test('Lumen is seldom won with power that never moves', async () => {
  const best = (await measurements()).searchFixedPower();
  console.log(best);
  expect(best.winRate).toBeLessThan(0.2);
});

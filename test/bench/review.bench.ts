import { toRecord } from '../../src/sim/replay/record';
import { botRun, findBlunders } from '../blunders';
import { expect, test } from '../e2e/fixtures';

// Drawing in software would be the longest task, and would take the workers' cores.
test.use({ draws: false });

for (const [game, levels] of [
  ['pathguard', ['meadow-5', 'meadow-6', 'fen-3', 'peak-2']],
  ['neon', ['downtown-normal', 'docks-2', 'market-1']],
  ['bastion', ['siege', 'emberhold-1']],
  ['lumen', ['3', '5', 'quay-2', 'orla-2']],
])
  test(`the review finds at least 8 of 10 blunders in ${game}`, async () => {
    const found = await findBlunders(game, levels, 10);
    console.log(game, found.filter(Boolean).length, 'of', found.length);
    expect(found).toHaveLength(10);
    expect(found.filter(Boolean).length).toBeGreaterThanOrEqual(8);
  });

for (const [game, level] of [
  ['pathguard', 'classic'],
  ['pathguard', 'peak-6'],
  ['neon', 'downtown-normal'],
  ['bastion', 'greywall-1'],
  ['lumen', 'cape-3'],
  ['magnet', 'works-8'],
])
  test(`a run of ${game}/${level} is reviewed in time`, async ({ page, player }) => {
    let [run, seed] = [botRun(game, level, 'casual', 1), 1];
    while (game !== 'magnet' && run.state.data.outcome === 'won') run = botRun(game, level, 'casual', ++seed);
    await player.open(game, 'quality=low');
    const buffer = Buffer.from(JSON.stringify({ ...toRecord(run), labels: [] }));
    await page.setInputFiles('#library-picker', { name: 'run.json', mimeType: 'application/json', buffer });
    await expect(page.locator('#replay-card')).toContainText('added');
    await page.click('#replay-play');
    // By then the workers that checked the run have been stopped, so the review starts its own.
    await page.waitForTimeout(4000);
    const figures = await page.evaluate(async () => {
      const longTasks = [0];
      new PerformanceObserver((list) =>
        longTasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
      const began = performance.now();
      const until = async (selector) => {
        while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
        return Math.round(performance.now() - began) / 1000;
      };
      document.querySelector('#replay-review').click();
      const [first, whole] = [await until('#review-graph i + i'), await until('#review[data-done]')];
      return { first, whole, longestTask: Math.max(...longTasks) };
    });
    console.log(JSON.stringify({ level, minutes: Math.round(run.state.data.tick / 3600), ...figures }));
    expect.soft(figures.first).toBeLessThanOrEqual(2);
    expect.soft(figures.whole).toBeLessThanOrEqual(20);
    expect.soft(figures.longestTask).toBeLessThanOrEqual(50);
  });

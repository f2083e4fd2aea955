import { ALL_RULES } from '../../src/games/headless';
import { expect, test } from '../e2e/fixtures';
import { run } from '../installed';
import { json } from './balancing';

// Drawing in software would be the longest task, and would take the workers' cores.
test.use({ draws: false });

const campaignOf = ({ levels }) => levels.filter(({ pack }) => pack === 'campaign');

/** Tied values share the middle of their places. */
function ranksOf(values) {
  return values.map(
    (value) =>
      values.filter((other) => other < value).length + values.filter((other) => other === value).length / 2,
  );
}

/** Spearman's, from -1 to 1. */
function rankCorrelation(first, second) {
  const [a, b] = [first, second].map((values) => ranksOf(values).map((rank) => rank - values.length / 2));
  const dot = (left, right) => left.reduce((sum, value, index) => sum + value * right[index], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

for (const rules of ALL_RULES) {
  const { id } = campaignOf(rules).at(-1);

  test(`the editor rates and tests ${rules.id}/${id} in time`, async ({ page, player }) => {
    await player.open(`editor/${rules.id}`, 'quality=low');
    await page.click('#editor-levels');
    await page.click(`#remix-${id}`);
    await player.ready();
    await player.waitOutDoublePress();
    await page.evaluate(() => {
      window.longTasks = [];
      new PerformanceObserver((list) =>
        window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
    });
    const began = Date.now();
    const until = async (selector) => (
      await page.waitForFunction((wanted) => document.querySelector(wanted), selector, {
        timeout: 300_000,
        polling: 50,
      }),
      (Date.now() - began) / 1000
    );
    await page.click('#editor-rate');
    const [first, full, solved] = [
      await until('#editor-runs button'),
      await until('#editor-rating.complete'),
      await until('#editor-solver:not(.waiting)'),
    ];
    const longestTask = await page.evaluate(() => Math.max(0, ...window.longTasks));
    const toTest = await page.evaluate(async () => {
      const pressed = performance.now();
      document.querySelector('#editor-test').click();
      await pathguard.ready();
      return Math.round(performance.now() - pressed) / 1000;
    });
    console.log(JSON.stringify({ id, first, full, solved, longestTask, toTest }));
    for (const [figure, budget] of [
      [first, 3],
      [full, 30],
      [longestTask, 50],
      [toTest, 1],
    ])
      expect.soft(figure).toBeLessThanOrEqual(budget);
  });

  test(`the rating agrees with the order of the campaign of ${rules.id}`, () => {
    const file = test.info().outputPath('level.json');
    const difficulties = campaignOf(rules).map((level) => {
      run('.', process.execPath, 'dist/cli.js', 'export', rules.id, '--level', level.id, '--out', file);
      return json('rate', file).difficulty;
    });
    const agreement = rankCorrelation(difficulties, [...difficulties.keys()]);
    console.log(rules.id, difficulties.join(''), agreement.toFixed(2));
    expect(agreement).toBeGreaterThan(0.4);
  });
}

import { expect } from '@playwright/test';
import { run } from '../installed';

// The `balance` command's reports, as percentages.

export const json = (...args) => JSON.parse(run('.', process.execPath, 'dist/cli.js', ...args, '--json'));
export const percent = (rate) => Math.round(100 * rate);
export const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

/** Each player's row for each level. */
export function balance(args) {
  const { skills, baselines } = json('balance', ...args.split(' '));
  return mapValues({ ...skills, ...baselines }, ({ courses }) => courses);
}

export function winRates(game, level, args) {
  const rates = mapValues(balance(`${game} --level ${level} ${args}`), (row) => percent(row[level].winRate));
  console.log(game, level, JSON.stringify(rates));
  return rates;
}

/** The points of win rate that one player, `skilled` unless another is named, gains without each tower, card or fixture. */
export function changes(game, level, args) {
  const { variants } = json('balance', game, '--level', level, '--variants', ...args.split(' '));
  const points = Object.fromEntries(variants.slice(1).map((row) => [row.variant, percent(row.change)]));
  console.log(game, level, JSON.stringify(points));
  return points;
}

export function expectWithin(figures, targets) {
  for (const [name, [least, most]] of Object.entries(targets)) {
    expect.soft(figures[name], name).toBeGreaterThanOrEqual(least);
    expect.soft(figures[name], name).toBeLessThanOrEqual(most);
  }
}

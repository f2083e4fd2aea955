import { ALL_RULES } from '../src/games/headless';
import { solve } from '../src/sim/bots/solver';
import { addDays, dailyLevel, playableDaily } from '../src/sim/levels/daily';
import { validate } from '../src/sim/levels/validate';
import { hashData } from '../src/sim/state/hash';

export const daysFrom = (first, count) => Array.from({ length: count }, (_, index) => addDays(first, index));

export function setupOn(plan, day) {
  const rules = ALL_RULES.find(({ id }) => id === plan.game);
  const level = dailyLevel(plan, day);
  return { rules, level, setup: playableDaily(rules, level).createSetup(0) };
}

export const hashOfDays = (plan, days) => hashData(days.map((day) => setupOn(plan, day).setup));

/** A short level that needs more of the solver than this is too hard for a daily one. */
const BUDGET = { toWin: 100_000, toImprove: 0 };
const LONGEST_MINUTES = 8;

/** What is wrong with a day's level, if anything is. */
export function faultOn(plan, day) {
  const { rules, level, setup } = setupOn(plan, day);
  const [problem] = validate(rules, level.document);
  if (problem) return `${day}: ${problem.path}: ${problem.message}`;
  const run = solve(rules, setup, ['custom'], BUDGET);
  if (!run) return `${day}: no win`;
  const minutes = run.state.data.tick / 3600;
  return minutes > (plan.game === 'magnet' ? 0.75 : LONGEST_MINUTES)
    ? `${day}: ${minutes} minutes`
    : undefined;
}

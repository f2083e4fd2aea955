import { toTicks } from '../../../sim/state/ticks';

export const TWO_STAR_FACTOR = 1.6;
const SCORE = { atPar: 1000, perPush: 10, least: 100 };

/** A time equal to a limit is within it. */
export function starsFor(timerTicks: number, parSeconds: number): number {
  if (timerTicks <= toTicks(parSeconds)) return 3;
  return timerTicks <= toTicks(parSeconds * TWO_STAR_FACTOR) ? 2 : 1;
}

/** The score is proportional to speed, minus a little for each push, so fewer pushes for the same time score higher. */
export function scoreFor(timerTicks: number, pushes: number, parSeconds: number): number {
  const forSpeed = Math.round((SCORE.atPar * toTicks(parSeconds)) / Math.max(timerTicks, 1));
  return Math.max(SCORE.least, forSpeed - SCORE.perPush * pushes);
}

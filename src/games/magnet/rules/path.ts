import type { Point } from '../../../sim/geometry/Route';
import { t } from '../../../sim/text';

/**
 * A path is grid moves, each with an optional count: `U4 R2` is four cells up the screen, then two right.
 * `+` starts a climb, `-` a descent and `=` a level stretch, each lasting until the next such sign.
 */
export const PATH_PATTERN = /^(?:[+=-]?[UDLR]\d{0,2} ?)+$/;
export const MAX_MOVES = 200;

export type Slope = -1 | 0 | 1;

export interface Move {
  readonly step: Readonly<Point>;
  readonly slope: Slope;
}

const STEPS = { U: { x: 0, y: 1 }, D: { x: 0, y: -1 }, L: { x: -1, y: 0 }, R: { x: 1, y: 0 } };
const SLOPES: Partial<Record<string, Slope>> = { '+': 1, '=': 0, '-': -1 };

export function parsePath(path: string): Move[] {
  const moves: Move[] = [];
  let slope: Slope = 0;
  for (const [, sign = '', letter, count] of path.matchAll(/([+=-]?)([UDLR])(\d*)/g)) {
    const step = STEPS[letter as keyof typeof STEPS];
    slope = SLOPES[sign] ?? slope;
    for (let done = 0; done < Number(count || 1); done++) moves.push({ step, slope });
  }
  return moves;
}

/** Why these moves cannot be a rail, if they cannot. */
export function pathProblem(moves: readonly Move[]): string | undefined {
  if (moves.length === 0 || moves.length > MAX_MOVES)
    return t('A path has 1 to {limit} moves, not {count}', { limit: MAX_MOVES, count: moves.length });
  const move = moves.findIndex(({ step }, index) => {
    const last = moves[index - 1]?.step;
    return last?.x === -step.x && last.y === -step.y;
  });
  return move < 0 ? undefined : t('The path doubles back after move {move}', { move });
}

import type { Point } from '../../../sim/geometry/Route';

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
    const last = moves.at(-1)?.step;
    if (last && last.x === -step.x && last.y === -step.y)
      throw new RangeError(`The path "${path}" doubles back.`);
    slope = SLOPES[sign] ?? slope;
    for (let done = 0; done < Number(count || 1); done++) moves.push({ step, slope });
  }
  if (moves.length > MAX_MOVES)
    throw new RangeError(`A path has at most ${MAX_MOVES} moves, not ${moves.length}.`);
  return moves;
}

import { cellsThrough, sameCell, type Cell } from '../../../sim/geometry/board';
import { Random } from '../../../sim/state/Random';

export const GENERATED_BOARD = { columns: 14, rows: 10 };

/** Turns lie two cells apart, which leaves room for a tower between any two stretches. */
const STRIDE = 2;
const STRIDES = { min: 9, max: 12 };
/** Routes that span fewer rows are rejected, because they use only a narrow strip of the board. */
const MIN_ROWS = 5;
const DIRECTIONS: readonly Cell[] = [
  { x: STRIDE, y: 0 },
  { x: -STRIDE, y: 0 },
  { x: 0, y: STRIDE },
  { x: 0, y: -STRIDE },
];

/** A route from the left edge to the right that never touches itself or the other two edges. */
export function generateRoute(seed: number, columns: number, rows: number): Cell[] {
  const random = new Random(seed, 'course');
  const strides = random.integer(STRIDES.min, STRIDES.max);
  const first = { x: random.integer(1, 2), y: random.integer(1, rows - 2) };
  const isInside = ({ x, y }: Cell): boolean => x >= 1 && x <= columns - 2 && y >= 1 && y <= rows - 2;

  /** Depth first, backing out of dead ends, until a walk of the right length ends by the right edge. */
  function finish(walk: readonly Cell[], from: Cell): Cell[] | undefined {
    if (walk.length > strides) {
      const rowsUsed = walk.map(({ y }) => y);
      const roams = Math.max(...rowsUsed) - Math.min(...rowsUsed) + 1 >= MIN_ROWS;
      return roams && from.x + STRIDE > columns - 2 ? [...walk, { x: columns - 1, y: from.y }] : undefined;
    }
    for (const direction of random.shuffled(DIRECTIONS)) {
      const next = { x: from.x + direction.x, y: from.y + direction.y };
      if (!isInside(next) || walk.some((cell) => sameCell(cell, next))) continue;
      const corners = finish([...walk, next], next);
      if (corners) return corners;
    }
    return undefined;
  }

  const corners = finish([first], first);
  if (!corners) throw new RangeError(`No route of ${strides} strides fits a ${columns} by ${rows} board.`);
  return cellsThrough([{ x: 0, y: first.y }, ...corners]);
}

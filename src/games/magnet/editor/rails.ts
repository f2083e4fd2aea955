import type { Spot, Stroke } from '../../../editor/GameEditor';
import type { Refusal } from '../../../editor/model/fields';
import { lastOf, samePlace } from '../../../editor/model/strokes';
import { t } from '../../../sim/text';
import type { PuzzleLevel } from '../levels/puzzle/format';
import { isAt, layCells, movesOf, stepOf, STEPS } from '../rules/puzzle/cells';
import { MOST } from '../rules/puzzle/problems';
import { MAX_HEIGHT, piecesOf, WAYS, type Place, type RailPath, type Way } from '../rules/puzzle/setup';

// A level writes a rail as moves. The editor works on it as a list of cells, and writes it back.

export interface RailCell {
  x: number;
  y: number;
  /** The height at which the rail comes in, and the steps that it climbs in crossing. */
  entry: number;
  slope: number;
}

const SIGNS: Readonly<Record<number, string>> = { [-2]: '--', [-1]: '-', 0: '', 1: '+', 2: '++' };
const STEEPEST = 2;
const BOARD_CELLS = 24;
/** Rails that are further apart than this pass over each other. */
const MOST_STEPS_TO_MEET = 2;

export function placeOf({ x, y, entry, slope }: RailCell): Place {
  return { x, y, height: entry + Math.min(slope, 0) };
}

export function wayBetween(from: Spot, to: Spot): Way | undefined {
  return WAYS[
    STEPS.findIndex(({ x, y }) => x === Math.sign(to.x - from.x) && y === Math.sign(to.y - from.y))
  ];
}

export function cellsOf({ x, y, height, path }: RailPath): RailCell[] {
  const cells = [{ x, y, entry: height, slope: 0 }];
  for (const { side, slope } of movesOf(path)) {
    const [last, step] = [cells.at(-1) as RailCell, stepOf(side)];
    cells.push({ x: last.x + step.x, y: last.y + step.y, entry: last.entry + last.slope, slope });
  }
  return cells;
}

/** A rail starts and ends on the level, so a slope at either end is flattened. With one cell it is no rail. */
function toRail(cells: readonly RailCell[]): RailPath[] {
  const [first] = cells;
  if (!first || cells.length < 2) return [];
  const moves = cells
    .slice(1)
    .map(
      (cell, index) =>
        SIGNS[index === cells.length - 2 ? 0 : cell.slope] +
        (wayBetween(cells[index] as RailCell, cell) ?? ''),
    );
  const runs = moves.flatMap((move, index) => {
    const length = [...moves.slice(index), ''].findIndex((other) => other !== move);
    return move === moves[index - 1] ? [] : [move + (length > 1 ? length : '')];
  });
  return [{ x: first.x, y: first.y, height: first.entry + first.slope, path: runs.join(' ') }];
}

/** The unbroken stretches of the cells that pass a test. */
export function stretchesOf(cells: readonly RailCell[], isKept: (cell: RailCell) => boolean): RailCell[][] {
  const stretches: RailCell[][] = [[]];
  for (const cell of cells) {
    if (isKept(cell)) stretches.at(-1)?.push(cell);
    else stretches.push([]);
  }
  return stretches.filter(({ length }) => length > 1);
}

/** Changes the rails as lists of cells. If anything is then left of the board, below it or under the ground, all moves over. */
export function editCourse(level: PuzzleLevel, change: (rails: RailCell[][]) => Refusal): Refusal {
  const rails = level.rails.map(cellsOf);
  const before = JSON.stringify(rails);
  const refusal = change(rails);
  if (refusal !== undefined) return refusal;
  if (JSON.stringify(rails) !== before) level.rails = rails.flatMap(toRail);
  if (level.rails.length === 0) return t('A level needs some rail.');
  if (level.rails.flatMap(({ path }) => movesOf(path)).length > MOST.cells)
    return t('A level has at most {limit} cells of rail.', { limit: MOST.cells });
  const places = [...layCells(level.rails), ...level.pieces];
  for (const axis of ['x', 'y', 'height'] as const) {
    const values = places.map((place) => place[axis]);
    const [least, most, limit] = [
      Math.min(...values),
      Math.max(...values),
      axis === 'height' ? MAX_HEIGHT : BOARD_CELLS - 1,
    ];
    if (most - least > limit)
      return t('A course is at most {cells} cells across and {steps} steps high.', {
        cells: BOARD_CELLS,
        steps: MAX_HEIGHT,
      });
    const shift = least < 0 ? -least : Math.min(0, limit - most);
    for (const thing of [...level.rails, ...level.pieces]) thing[axis] += shift;
    for (const piece of level.pieces) if (axis === 'height' && piece.kind === 'lift') piece.to += shift;
  }
}

/** The rail cell that a spot means: the one at its height, or else the highest there. */
export function cellAt(
  rails: readonly RailCell[][],
  spot: Spot,
): { rail: RailCell[]; index: number; cell: RailCell } | undefined {
  const here = rails.flatMap((rail) =>
    rail.flatMap((cell, index) => (samePlace(cell, spot) ? [{ rail, index, cell }] : [])),
  );
  return (
    here.find(({ cell }) => placeOf(cell).height === spot.height) ??
    here.sort((a, b) => b.cell.entry - a.cell.entry)[0]
  );
}

function exitsOf(rails: readonly RailCell[][], cell: RailCell): number {
  return layCells(rails.flatMap(toRail)).find((other) => isAt(other, placeOf(cell)))?.ports.length ?? 0;
}

function reversed(cells: readonly RailCell[]): RailCell[] {
  return cells.map((cell) => ({ ...cell, entry: cell.entry + cell.slope, slope: 0 - cell.slope })).reverse();
}

/**
 * From the end of a rail it carries that rail on, and a hole there goes with it. From anywhere else it is a new one. A level
 * stroke that ends on a rail a little higher or lower slopes to meet it.
 */
export function drawRail(level: PuzzleLevel, stroke: Stroke, slope: number): Refusal {
  return editCourse(level, (rails) => {
    // The top of a lift is a place to draw from, though no rail is there yet.
    const isLiftTop = piecesOf(level.pieces, 'lift').some(
      (lift) => samePlace(lift, stroke[0]) && lift.to === stroke[0].height,
    );
    const [from, to] = [isLiftTop ? undefined : cellAt(rails, stroke[0]), cellAt(rails, lastOf(stroke))];
    const inner = stroke.length - 2;
    if (inner < Math.abs(slope))
      return slope ? t('Drag across at least three cells.') : t('Drag to draw a rail.');
    if (from?.cell.slope) return t('A rail cannot branch from a slope.');
    let entry = from?.cell.entry ?? stroke[0].height ?? 0;
    const gap = to && !to.cell.slope && !slope ? to.cell.entry - entry : 0;
    const sloping = slope ? inner : Math.abs(gap) <= Math.min(inner, MOST_STEPS_TO_MEET) ? Math.abs(gap) : 0;
    const cells = stroke.map(({ x, y }, index) => {
      const cell = {
        x,
        y,
        entry,
        slope: index > inner - sloping && index <= inner ? slope || Math.sign(gap) : 0,
      };
      entry += cell.slope;
      return cell;
    });
    const isLoneEnd = from && exitsOf(rails, from.cell) === 1;
    if (!from || !isLoneEnd) return void rails.push(cells);
    const hole = level.pieces.find((piece) => piece.kind === 'hole' && isAt(piece, placeOf(from.cell)));
    if (hole && !to) Object.assign(hole, placeOf(cells.at(-1) as RailCell));
    if (from.index === 0) from.rail.unshift(...reversed(cells.slice(1)));
    else from.rail.push(...cells.slice(1));
  });
}

/** Moves these cells up, with the pieces on them and each rail that branches from them. */
function lift(
  level: PuzzleLevel,
  rails: readonly RailCell[][],
  own: RailCell[],
  cells: readonly RailCell[],
  steps: number,
): void {
  const lifted = new Set(cells);
  for (const cell of lifted)
    for (const rail of rails)
      if (rail !== own && isAt(placeOf(rail[0] as RailCell), placeOf(cell)))
        for (const other of rail) lifted.add(other);
  for (const piece of level.pieces.filter((piece) =>
    [...lifted].some((cell) => isAt(placeOf(cell), piece)),
  )) {
    piece.height += steps;
    if (piece.kind === 'lift') piece.to += steps;
  }
  for (const cell of lifted) cell.entry += steps;
}

/** Makes a rail climb more or less in one cell, which moves all that lies beyond. At its first cell, all of it moves. */
export function tilt(level: PuzzleLevel, rails: readonly RailCell[][], spot: Spot, steps: number): Refusal {
  const found = cellAt(rails, spot);
  if (!found) return t('Press a rail.');
  const { rail, index, cell } = found;
  if (index === 0) return lift(level, rails, rail, rail, steps);
  if (exitsOf(rails, cell) !== 2) return t('A junction and the end of a rail stay level.');
  if (Math.abs(cell.slope + steps) > STEEPEST) return t('That is as steep as a rail can be.');
  const riders = level.pieces.filter((piece) => isAt(piece, placeOf(cell)));
  lift(level, rails, rail, rail.slice(index + 1), steps);
  cell.slope += steps;
  for (const piece of riders) piece.height = placeOf(cell).height;
}

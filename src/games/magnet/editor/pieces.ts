import type { Spot, Stroke } from '../../../editor/GameEditor';
import type { Refusal } from '../../../editor/model/fields';
import { lastOf, samePlace } from '../../../editor/model/strokes';
import { t } from '../../../sim/text';
import type { PuzzleLevel } from '../levels/puzzle/format';
import { isAt, layCells, SEESAW, stepOf } from '../rules/puzzle/cells';
import { takesCell } from '../rules/puzzle/Course';
import { MOST } from '../rules/puzzle/problems';
import { piecesOf, WIRES, type Piece, type Place, type Way } from '../rules/puzzle/setup';
import { LESSONS } from '../view/puzzle/pieces';
import { cellAt, placeOf, tilt, wayBetween, type RailCell } from './rails';

export type Site = Place & { way: Way };

const LIFT_STEPS = 4;

export function pieceName(piece: Piece): string {
  if (piece.kind === 'ball') return piece.pole > 0 ? t('Steel ball') : t('Red ball');
  if (piece.kind === 'pad') return t('Pad');
  return piece.kind === 'hole' ? t('Hole') : piece.kind === 'gate' ? t('Gate') : t(LESSONS[piece.kind].name);
}

export function isDriven(
  piece: Piece,
): piece is Extract<Piece, { kind: 'gate' | 'turntable' | 'lift' | 'belt' | 'magnet' }> {
  return ['gate', 'turntable', 'lift', 'belt', 'magnet'].includes(piece.kind);
}

/** A new machine takes a wire that has a pad and nothing to work, or else runs on a clock. */
export function driveFor({ pieces }: PuzzleLevel): { wire: number } | { seconds: number } {
  const idle = piecesOf(pieces, 'pad').find(
    ({ wire }) => !pieces.some((piece) => isDriven(piece) && piece.wire === wire),
  );
  return idle ? { wire: idle.wire } : { seconds: 2 };
}

export function freeWire({ pieces }: PuzzleLevel): number {
  const wires = Array.from({ length: WIRES }, (_, index) => index + 1);
  return wires.find((wire) => !piecesOf(pieces, 'pad').some((pad) => pad.wire === wire)) ?? 1;
}

/** It takes the place of whatever stood there, unless that is a ball or a hole. */
export function addPiece(level: PuzzleLevel, piece: Piece): Refusal {
  const old = level.pieces.find(
    (other) => isAt(other, piece) && (takesCell(piece) ? takesCell(other) : other.kind === piece.kind),
  );
  if (old?.kind === 'ball' || old?.kind === 'hole')
    return t('A ball or a hole is there. Select it to move it.');
  level.pieces = [...level.pieces.filter((other) => other !== old), piece];
  const count = (kind: Piece['kind']): number => piecesOf(level.pieces, kind).length;
  if (count('ball') > MOST.balls || count('hole') > count('ball'))
    return t('There may be two balls, and a hole for each. Select one to move it.');
  if (count('pad') > MOST.pads || count('gem') > MOST.gems || count('flag') > MOST.flags)
    return t('A level has at most {pads} pads, {gems} gems and {flags} flags', MOST);
}

/** Where a piece would stand on the rail, and the way that the rail runs there. */
export function siteAt(rails: readonly RailCell[][], spot: Spot): Site | undefined {
  const found = cellAt(rails, spot);
  if (!found) return undefined;
  const { rail, index, cell } = found;
  const way =
    index > 0 ? wayBetween(rail[index - 1] as RailCell, cell) : wayBetween(cell, rail[1] as RailCell);
  return { ...placeOf(cell), way: way ?? 'U' };
}

/** Beside the rail, a piece is at the height of the nearest cell. */
export function placeBeside(rails: readonly RailCell[][], { x, y }: Spot): Place {
  const gap = (cell: RailCell): number => Math.hypot(cell.x - x, cell.y - y);
  return { x, y, height: placeOf(rails.flat().sort((a, b) => gap(a) - gap(b))[0] as RailCell).height };
}

/** It goes to the other rail in its square, if there is one. */
export function liftAt(level: PuzzleLevel, site: Site): Piece {
  const other = layCells(level.rails).find((cell) => samePlace(cell, site) && cell.height !== site.height);
  const [height, to] = other
    ? [Math.min(other.height, site.height), Math.max(other.height, site.height)]
    : [site.height, site.height + LIFT_STEPS];
  return { kind: 'lift', ...site, height, to, ...driveFor(level) };
}

/** The three cells under a see-saw climb by its rise. */
export function addSeesaw(level: PuzzleLevel, rails: RailCell[][], spot: Spot): Refusal {
  const { rail = [], index = 0 } = cellAt(rails, spot) ?? {};
  const cells = rail.slice(Math.max(0, index - 1), index + SEESAW.cells + 1);
  const ways = new Set(cells.slice(1).map((cell, at) => wayBetween(cells[at] as RailCell, cell)));
  const [way] = ways;
  if (cells.length < SEESAW.cells + 2 || ways.size > 1 || !way)
    return t('A see-saw needs five cells of straight rail. Press the second.');
  const under = cells.slice(1, -1);
  if (level.pieces.some((piece) => under.some((cell) => isAt(piece, placeOf(cell)))))
    return t('A see-saw covers three cells, and something stands on one of them.');
  const refusal = under.map((cell) => tilt(level, rails, placeOf(cell), 1 - cell.slope)).find(Boolean);
  return refusal ?? addPiece(level, { kind: 'seesaw', ...placeOf(under[0] as RailCell), way });
}

/** Along the stroke's first straight. */
export function stretchOf(rails: readonly RailCell[][], stroke: Stroke): Site & { cells: number } {
  const site = siteAt(rails, stroke[0]);
  const way = (stroke[1] && wayBetween(stroke[0], stroke[1])) ?? site?.way ?? 'R';
  const { x, y } = stepOf(way);
  const cells = [...stroke, { x: NaN, y: NaN }].findIndex(
    (spot, index) => !samePlace(spot, { x: stroke[0].x + x * index, y: stroke[0].y + y * index }),
  );
  return { ...(site ?? placeBeside(rails, stroke[0])), way, cells: Math.min(12, cells) };
}

export function connect({ pieces }: PuzzleLevel, stroke: Stroke): Refusal {
  const ends = pieces.filter((piece) => samePlace(piece, stroke[0]) || samePlace(piece, lastOf(stroke)));
  const [[pad, otherPad], machine] = [piecesOf(ends, 'pad'), ends.find(isDriven)];
  if (pad && otherPad)
    return void ((samePlace(pad, stroke[0]) ? otherPad : pad).wire = (
      samePlace(pad, stroke[0]) ? pad : otherPad
    ).wire);
  if (!pad || !machine) return t('Drag from a pad to a gate, a turntable, a lift, a belt or a magnet.');
  machine.wire = pad.wire;
  delete machine.seconds;
}

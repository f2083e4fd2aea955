import type { Spot, Stroke, Tool } from '../../../editor/GameEditor';
import type { Refusal } from '../../../editor/model/fields';
import { lastOf, samePlace } from '../../../editor/model/strokes';
import { t } from '../../../sim/text';
import type { Glyph } from '../../../ui/widgets/icons';
import type { PuzzleLevel } from '../levels/puzzle/format';
import { isAt, layCells, SEESAW, stepOf } from '../rules/puzzle/cells';
import { takesCell } from '../rules/puzzle/Course';
import { MOST } from '../rules/puzzle/problems';
import { piecesOf, WIRES, type Piece, type Place, type Way } from '../rules/puzzle/setup';
import { PIECE_GLYPHS } from '../view/puzzle/glyphs';
import { LESSONS } from '../view/puzzle/pieces';
import { cellAt, drawRail, editCourse, placeOf, tilt, wayBetween, type RailCell } from './rails';

type PuzzleTool = Tool<PuzzleLevel>;
type Site = Place & { way: Way };

const BALL: Glyph = { fill: 'M12 6a6 6 0 1 0 .01 0' };
const HOLE: Glyph = { stroke: 'M12 8c-11 0-11 10 0 10s11-10 0-10M12 13V3l5 2-5 2' };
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
function driveFor({ pieces }: PuzzleLevel): { wire: number } | { seconds: number } {
  const idle = piecesOf(pieces, 'pad').find(
    ({ wire }) => !pieces.some((piece) => isDriven(piece) && piece.wire === wire),
  );
  return idle ? { wire: idle.wire } : { seconds: 2 };
}

function freeWire({ pieces }: PuzzleLevel): number {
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
function siteAt(rails: readonly RailCell[][], spot: Spot): Site | undefined {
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
function liftAt(level: PuzzleLevel, site: Site): Piece {
  const other = layCells(level.rails).find((cell) => samePlace(cell, site) && cell.height !== site.height);
  const [height, to] = other
    ? [Math.min(other.height, site.height), Math.max(other.height, site.height)]
    : [site.height, site.height + LIFT_STEPS];
  return { kind: 'lift', ...site, height, to, ...driveFor(level) };
}

/** The three cells under a see-saw climb by its rise. */
function addSeesaw(level: PuzzleLevel, rails: RailCell[][], spot: Spot): Refusal {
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
function stretchOf(rails: readonly RailCell[][], stroke: Stroke): Site & { cells: number } {
  const site = siteAt(rails, stroke[0]);
  const way = (stroke[1] && wayBetween(stroke[0], stroke[1])) ?? site?.way ?? 'R';
  const { x, y } = stepOf(way);
  const cells = [...stroke, { x: NaN, y: NaN }].findIndex(
    (spot, index) => !samePlace(spot, { x: stroke[0].x + x * index, y: stroke[0].y + y * index }),
  );
  return { ...(site ?? placeBeside(rails, stroke[0])), way, cells: Math.min(12, cells) };
}

function connect({ pieces }: PuzzleLevel, stroke: Stroke): Refusal {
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

export function puzzleTools(): PuzzleTool[] {
  const tool = (
    id: string,
    name: string,
    hint: string,
    glyph: Glyph,
    gesture: PuzzleTool['gesture'],
    apply: (level: PuzzleLevel, rails: RailCell[][], stroke: Stroke) => Refusal,
    color?: string,
  ): PuzzleTool => ({
    id,
    name,
    hint,
    picture: { glyph, color },
    gesture,
    apply: (level, stroke) => editCourse(level, (rails) => apply(level, rails, stroke)),
  });
  const rail = (id: string, name: string, hint: string, path: string, slope: number): PuzzleTool => ({
    id,
    name,
    hint,
    picture: { glyph: { stroke: path }, color: '#8fc4ff' },
    gesture: 'line',
    apply: (level, stroke) => drawRail(level, stroke, slope),
  });
  const onRail = (
    id: string,
    name: string,
    hint: string,
    glyph: Glyph,
    make: (site: Site, level: PuzzleLevel) => Piece,
    color?: string,
  ): PuzzleTool =>
    tool(
      id,
      name,
      hint,
      glyph,
      'tap',
      (level, rails, [spot]) => {
        const site = siteAt(rails, spot);
        return site ? addPiece(level, make(site, level)) : t('Press a rail.');
      },
      color,
    );
  const place = ({ x, y, height }: Site): Place => ({ x, y, height });
  const words = (topic: keyof typeof LESSONS): [name: string, hint: string, glyph: Glyph] => [
    t(LESSONS[topic].name),
    `${t(LESSONS[topic].line)}.`,
    PIECE_GLYPHS[topic],
  ];
  return [
    rail(
      'rail',
      t('Rail'),
      t('Drag from a rail to carry it on or branch from it, or anywhere to start one.'),
      'M4 20V9h16M9 20v-6h11',
      0,
    ),
    rail(
      'ramp-up',
      t('Ramp up'),
      t('Drag to draw rail that climbs a step in each cell.'),
      'M3 19h4L17 7h4',
      1,
    ),
    rail(
      'ramp-down',
      t('Ramp down'),
      t('Drag to draw rail that drops a step in each cell.'),
      'M3 7h4l10 12h4',
      -1,
    ),
    tool(
      'raise',
      t('Raise'),
      t('Press a rail to make it climb there. All beyond goes up a step.'),
      { stroke: 'M4 20h16M12 16V4M7 9l5-5 5 5' },
      'tap',
      (level, rails, [spot]) => tilt(level, rails, spot, 1),
    ),
    tool(
      'lower',
      t('Lower'),
      t('Press a rail to make it drop there. All beyond goes down a step.'),
      { stroke: 'M4 20h16M12 4v12M7 11l5 5 5-5' },
      'tap',
      (level, rails, [spot]) => tilt(level, rails, spot, -1),
    ),
    onRail(
      'pad',
      t('Pad'),
      t('A ball presses a pad, which works whatever is on its wire.'),
      PIECE_GLYPHS.latch,
      (site, level) => ({ kind: 'pad', ...place(site), wire: freeWire(level), mode: 'latch' }),
      '#ffd84a',
    ),
    onRail(
      'gate',
      t('Gate'),
      t('A gate bars straight rail until it is on.'),
      { stroke: 'M5 20V5M19 20V5M5 9h14M5 14h14' },
      (site, level) => ({ kind: 'gate', ...place(site), ...driveFor(level) }),
    ),
    tool(
      'wire',
      t('Wire'),
      t('Drag from a pad to a machine, or to another pad.'),
      { stroke: 'M5 17c9 0 5-10 14-10', fill: 'M4 15a2 2 0 1 0 .01 0M20 5a2 2 0 1 0 .01 0' },
      'line',
      (level, _, stroke) => connect(level, stroke),
      '#ffd84a',
    ),
    onRail(
      'ball',
      t('Steel ball'),
      t('Adds a second ball.'),
      BALL,
      (site) => ({ kind: 'ball', ...place(site), pole: 1 }),
      '#dfe6f2',
    ),
    onRail(
      'red',
      t('Red ball'),
      `${t(LESSONS.red.line)}.`,
      BALL,
      (site) => ({ kind: 'ball', ...place(site), pole: -1 }),
      '#ff5a4d',
    ),
    onRail(
      'hole',
      t('Hole'),
      t('Adds the second ball’s hole, at the end of a rail.'),
      HOLE,
      (site, { pieces }) => ({
        kind: 'hole',
        ...place(site),
        ball: piecesOf(pieces, 'hole')[0]?.ball === 0 ? 1 : 0,
      }),
    ),
    ...(['gem', 'flag', 'gap', 'open', 'coil'] as const).map((kind) =>
      onRail(kind, ...words(kind), (site) => ({ kind, ...place(site) })),
    ),
    onRail('turntable', ...words('turntable'), (site, level) => ({
      kind: 'turntable',
      ...site,
      ...driveFor(level),
    })),
    onRail(
      'lift',
      t(LESSONS.lift.name),
      t('Press where a rail ends. Then draw on from the top of the lift.'),
      PIECE_GLYPHS.lift,
      (site, level) => liftAt(level, site),
    ),
    tool('seesaw', ...words('seesaw'), 'tap', (level, rails, [spot]) => addSeesaw(level, rails, spot)),
    tool(
      'belt',
      t(LESSONS.belt.name),
      t('Drag along straight rail, the way that the belt should run.'),
      PIECE_GLYPHS.belt,
      'line',
      (level, rails, stroke) =>
        cellAt(rails, stroke[0])
          ? addPiece(level, { kind: 'belt', ...stretchOf(rails, stroke), speed: 2.5 })
          : t('Press a rail.'),
    ),
    tool('magnet', ...words('magnet'), 'tap', (level, rails, [spot]) =>
      cellAt(rails, spot)
        ? t('A fixed magnet stands beside the rail.')
        : addPiece(level, { kind: 'magnet', ...placeBeside(rails, spot), pole: 1 }),
    ),
    tool(
      'screen',
      t(LESSONS.screen.name),
      t('Drag along a rail for a tunnel, or beside one for a wall. No magnet reaches through.'),
      PIECE_GLYPHS.screen,
      'line',
      (level, rails, stroke) => addPiece(level, { kind: 'screen', ...stretchOf(rails, stroke) }),
    ),
  ];
}

import type { Item, Spot } from '../../../editor/GameEditor';
import { Form, setAt, type Field, type Option, type Refusal, type Row } from '../../../editor/model/fields';
import { moved, samePlace } from '../../../editor/model/strokes';
import { t } from '../../../sim/text';
import type { PuzzleLevel } from '../levels/puzzle/format';
import { isAt, layCells, squaresOf } from '../rules/puzzle/cells';
import { takesCell } from '../rules/puzzle/Course';
import { setupProblems } from '../rules/puzzle/problems';
import { MAX_HEIGHT, piecesOf, WIRES, type Piece, type Place, type PuzzleSetup } from '../rules/puzzle/setup';
import { addPiece, isDriven, pieceName, placeBeside } from './pieces';
import { cellAt, cellsOf, editCourse, placeOf, stretchesOf, type RailCell } from './rails';

type PuzzleItem = Item<PuzzleLevel>;

const SECONDS = { min: 0.1, max: 60, step: 0.1 };

function wireOptions(): Option[] {
  return Array.from({ length: WIRES }, (_, index) => ({
    value: index + 1,
    name: t('Wire {wire}', { wire: index + 1 }),
  }));
}

function driveRow(
  form: Form<PuzzleLevel>,
  at: string,
  { wire, seconds }: { wire?: number; seconds?: number },
): Field<PuzzleLevel>[] {
  const drive: Field<PuzzleLevel> = {
    type: 'choice',
    label: t('Worked by'),
    value: wire ?? (seconds ? 'clock' : 'always'),
    options: [
      ...wireOptions(),
      { value: 'clock', name: t('A clock') },
      { value: 'always', name: t('Always on') },
    ],
    set(level, value) {
      setAt(level, `${at}.wire`, typeof value === 'number' ? value : undefined);
      setAt(level, `${at}.seconds`, value === 'clock' ? 2 : undefined);
    },
  };
  return [
    drive,
    ...(seconds && !wire ? [form.number(t('Every, s'), `${at}.seconds`, SECONDS)] : []),
    form.flag(t('The other way round'), `${at}.inverted`),
  ];
}

function fieldsOf(level: PuzzleLevel, piece: Piece, index: number): Row<PuzzleLevel>[] {
  const [form, at] = [new Form(level), `pieces.${index}`];
  const poles = (plus: string, minus: string): Option[] => [
    { value: 1, name: plus },
    { value: -1, name: minus },
  ];
  const ways = [
    { value: 'U', name: t('Up') },
    { value: 'R', name: t('Right') },
    { value: 'D', name: t('Down') },
    { value: 'L', name: t('Left') },
  ];
  const modes = [
    { value: 'latch', name: t('Stays on') },
    { value: 'toggle', name: t('Switches each time') },
    { value: 'hold', name: t('On under a ball') },
  ];
  const holds: Field<PuzzleLevel> = {
    type: 'number',
    label: t('And after, s'),
    ...SECONDS,
    min: 0,
    value: (piece.kind === 'pad' && piece.seconds) || 0,
    set: (copy, seconds) => setAt(copy, `${at}.seconds`, seconds || undefined),
  };
  const own = [
    piece.kind === 'ball' && form.choice(t('Made of'), `${at}.pole`, poles(t('Steel ball'), t('Red ball'))),
    piece.kind === 'hole' &&
      piecesOf(level.pieces, 'ball').length > 1 &&
      form.choice(t('For'), `${at}.ball`, [
        { value: 0, name: t('The yellow-capped ball') },
        { value: 1, name: t('The pink-capped ball') },
      ]),
    piece.kind === 'pad' && form.choice(t('Wire'), `${at}.wire`, wireOptions()),
    piece.kind === 'pad' && form.choice(t('Kind'), `${at}.mode`, modes),
    piece.kind === 'pad' &&
      form.choice(t('Pressed by'), `${at}.pole`, [
        { value: undefined, name: t('Any ball') },
        ...poles(t('Steel ball'), t('Red ball')),
      ]),
    piece.kind === 'pad' && piece.mode === 'hold' && holds,
    piece.kind === 'magnet' && form.choice(t('Steel is'), `${at}.pole`, poles(t('Pulled'), t('Pushed'))),
    'way' in piece && form.choice(t('Lies'), `${at}.way`, ways),
    'cells' in piece && form.number(t('Cells'), `${at}.cells`, { min: 1, max: 12 }),
    piece.kind === 'belt' && form.number(t('Speed'), `${at}.speed`, { min: 0.1, max: 6, step: 0.1 }),
    piece.kind === 'lift' && form.number(t('From height'), `${at}.height`, { min: 0, max: MAX_HEIGHT }),
    piece.kind === 'lift' && form.number(t('To height'), `${at}.to`, { min: 0, max: MAX_HEIGHT }),
  ].filter((field) => field !== false);
  return [own, isDriven(piece) ? driveRow(form, at, piece) : []].filter(({ length }) => length > 0);
}

export function puzzleItems(level: PuzzleLevel): PuzzleItem[] {
  const pieces = level.pieces.flatMap((piece, index): PuzzleItem[] => {
    const { kind, x, y, height } = piece;
    const item = {
      kind,
      name: pieceName(piece),
      at: { x, y, height },
      index,
      fields: fieldsOf(level, piece, index),
    };
    return piece.kind === 'lift'
      ? [item, { ...item, kind: 'lift top', at: { x, y, height: piece.to }, label: t('Top') }]
      : [item];
  });
  const rails = layCells(level.rails).map(({ x, y, height }) => ({
    kind: 'rail',
    name: t('Rail at height {height}', { height }),
    at: { x, y, height },
    index: 0,
    isGround: true,
  }));
  return [...pieces, ...rails];
}

function piecesIn({ pieces }: PuzzleLevel, items: readonly PuzzleItem[]): Piece[] {
  return pieces.filter((_, index) => items.some((item) => item.kind !== 'rail' && item.index === index));
}

function isAmong(items: readonly PuzzleItem[]): (cell: RailCell) => boolean {
  return (cell) => items.some(({ kind, at }) => kind === 'rail' && isAt(at as Place, placeOf(cell)));
}

/** A ball takes its hole with it. The last ball and the last hole stay. */
export function eraseItems(level: PuzzleLevel, items: readonly PuzzleItem[]): Refusal {
  return editCourse(level, (rails) => {
    const [gone, balls] = [piecesIn(level, items), piecesOf(level.pieces, 'ball')];
    level.pieces = level.pieces.filter(
      (piece) =>
        !gone.includes(piece) && !(piece.kind === 'hole' && gone.includes(balls[piece.ball] as Piece)),
    );
    const holes = piecesOf(level.pieces, 'hole');
    if (holes.length === 0 || piecesOf(level.pieces, 'ball').length === 0)
      return t('A level needs a ball and its hole. Move them instead.');
    if (piecesOf(level.pieces, 'ball').length === 1) for (const hole of holes) hole.ball = 0;
    rails.splice(0, Infinity, ...rails.flatMap((rail) => stretchesOf(rail, (cell) => !isAmong(items)(cell))));
  });
}

/** A piece that moves without any rail takes the height of the rail that it comes to. */
export function moveItems(
  level: PuzzleLevel,
  items: readonly PuzzleItem[],
  by: Spot,
  asCopy: boolean,
): Refusal {
  return editCourse(level, (rails) => {
    const pieces = piecesIn(level, items);
    const taken = rails
      .flatMap((rail) => stretchesOf(rail, isAmong(items)))
      .map((cells) => cells.map((cell) => ({ ...cell, ...moved(cell, by) })));
    if (taken.length === 0 && pieces.length === 0)
      return t('Drag a box round at least two cells of rail to move them.');
    if (taken.length > 0 && !asCopy)
      rails.splice(
        0,
        Infinity,
        ...rails.flatMap((rail) => stretchesOf(rail, (cell) => !isAmong(items)(cell))),
      );
    rails.push(...taken);
    for (const piece of pieces) {
      const to = moved(piece, by);
      const under = cellAt(rails, { ...to, height: piece.height });
      const place = taken.length > 0 ? to : under ? placeOf(under.cell) : placeBeside(rails, to);
      const isFixed = piece.kind === 'ball' || piece.kind === 'hole';
      if (!asCopy) Object.assign(piece, place);
      else if (!isFixed || taken.length === 0) {
        const refusal = addPiece(level, {
          ...piece,
          ...place,
          ...(piece.kind === 'hole' && { ball: 1 - piece.ball }),
        });
        if (refusal !== undefined) return refusal;
      }
    }
  });
}

/** Pieces that are out of place are left to their marks. The scene needs a ball, so a stray one waits at the start of the rail. */
export function previewCourse(level: PuzzleLevel): void {
  const cells = layCells(level.rails);
  const start = placeOf(cellsOf(level.rails[0] as PuzzleLevel['rails'][number])[0] as RailCell);
  const isOnRail = (piece: Piece): boolean => cells.some((cell) => isAt(cell, piece));
  for (const ball of piecesOf(level.pieces, 'ball')) if (!isOnRail(ball)) Object.assign(ball, start);
  const wrong = setupProblems(level as unknown as PuzzleSetup).map(({ path }) => path);
  const balls: Piece[] = piecesOf(level.pieces, 'ball');
  const isCarrier = ({ kind }: Piece): boolean =>
    kind === 'turntable' || kind === 'lift' || kind === 'seesaw';
  const coversBall = (piece: Piece): boolean =>
    isCarrier(piece) && balls.some((ball) => squaresOf(piece).some((square) => samePlace(square, ball)));
  const isShown = (piece: Piece, index: number): boolean =>
    balls.includes(piece) ||
    (!wrong.includes(`pieces.${index}`) &&
      !coversBall(piece) &&
      (isOnRail(piece) || isCarrier(piece) || !takesCell(piece)));
  const shown = level.pieces.filter(isShown);
  // A level has at least two pieces, and a gem on the ball's own cell is hidden by it.
  level.pieces =
    shown.length > 1
      ? shown
      : [...shown, { kind: 'gem', x: balls[0]?.x ?? 0, y: balls[0]?.y ?? 0, height: balls[0]?.height ?? 0 }];
}

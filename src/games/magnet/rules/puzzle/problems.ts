import type { Point } from '../../../../sim/geometry/Route';
import type { Problem } from '../../../../sim/levels/Problem';
import { t } from '../../../../sim/text';
import { isAt, layCells, movesOf, squaresOf, type Cell } from './cells';
import { Course, takesCell, type Node } from './Course';
import { MAX_HEIGHT, piecesOf, type Piece, type PuzzleSetup } from './setup';

/** These bound the bots' search of the rail's graph. */
export const MOST = { cells: 160, balls: 2, pads: 6, gems: 3, flags: 4 };
/** The steps of height that a ball needs to pass under a rail. */
const HEADROOM = 3;

function at(path: string, message: string, { x, y }: Readonly<Point>): Problem {
  return { path, message, place: { x, y } };
}

function pieceProblems({ pieces }: PuzzleSetup, problemOf: (piece: Piece) => string | undefined): Problem[] {
  return pieces.flatMap((piece, index) => {
    const { kind, x, y } = piece;
    const problem = problemOf(piece);
    return problem
      ? [at(`pieces.${index}`, t('The {kind} at ({x}, {y}). {problem}', { kind, x, y, problem }), piece)]
      : [];
  });
}

function countProblems({ rails, pieces }: PuzzleSetup): Problem[] {
  const moves = rails.reduce((sum, { path }) => sum + movesOf(path).length, 0);
  const count = (kind: Piece['kind']): number => piecesOf(pieces, kind).length;
  if (moves > MOST.cells)
    return [
      {
        path: 'rails',
        message: t('The rails have {moves} moves, and the limit is {limit}', { moves, limit: MOST.cells }),
      },
    ];
  const empty = rails.findIndex(({ path }) => movesOf(path).length === 0);
  if (empty >= 0) return [{ path: `rails.${empty}.path`, message: t('A rail needs at least one move') }];
  if (count('ball') < 1 || count('ball') > MOST.balls)
    return [{ path: 'pieces', message: t('A level has one ball or two') }];
  if (count('hole') === 0) return [{ path: 'pieces', message: t('A level needs a hole') }];
  if (count('pad') > MOST.pads || count('gem') > MOST.gems || count('flag') > MOST.flags)
    return [
      { path: 'pieces', message: t('A level has at most {pads} pads, {gems} gems and {flags} flags', MOST) },
    ];
  return [];
}

function cellProblem(cell: Cell, cells: readonly Cell[]): string | undefined {
  const { x, y } = cell;
  if (cell.height < 0 || cell.height + cell.rise > MAX_HEIGHT)
    return t('The rail at ({x}, {y}) is below the ground, or above {limit} steps', {
      x,
      y,
      limit: MAX_HEIGHT,
    });
  if (cell.rise > 0 && cell.ports.length !== 2)
    return t('The rail at ({x}, {y}) cannot fork or end on a slope', { x, y });
  const isInTheWay = (other: Cell): boolean =>
    other !== cell &&
    other.x === x &&
    other.y === y &&
    other.height >= cell.height &&
    other.height - cell.height - cell.rise < HEADROOM;
  return cells.some(isInTheWay)
    ? t('Rails that cross at ({x}, {y}) must be level with each other, or {steps} steps apart', {
        x,
        y,
        steps: HEADROOM,
      })
    : undefined;
}

function isStraight({ ports: [a, b, third] }: Cell): boolean {
  return !!a && !!b && !third && (a.side + 2) % 4 === b.side;
}

function placeProblem(piece: Piece, course: Course): string | undefined {
  if (piece.kind === 'magnet' || piece.kind === 'screen') return undefined;
  const node = course.nodes.find((candidate) => isAt(candidate, piece));
  if (!node) return t('There is no rail here at this height');
  if (takesCell(piece) && node.piece !== piece) return t('Another piece already stands here');
  const isEnd = node.ports.length === 1;
  switch (piece.kind) {
    case 'hole':
      if (!course.balls[piece.ball] || course.holes.find(({ ball }) => ball === piece.ball) !== piece)
        return t('Each hole needs a ball of its own');
      return isEnd ? undefined : t('A hole must be at the end of a rail');
    case 'gap':
    case 'gate':
      return isStraight(node) && (piece.kind === 'gate' || node.rise === 0)
        ? undefined
        : t('This needs a straight piece of rail, and a gap a level one');
    case 'open':
      return isStraight(node) || node.ports.length > 2
        ? t('Only a corner or the end of a rail can be open')
        : undefined;
    case 'belt':
      return course.nodes.filter((other) => course.machines[other.belt] === piece && isStraight(other))
        .length === squaresOf(piece).length
        ? undefined
        : t('A belt needs straight rail all along it');
    default:
      return node.ports.length > 2
        ? t('Nothing but a turntable or a lift can stand on a junction')
        : undefined;
  }
}

/** What would break the rules. */
export function setupProblems(setup: PuzzleSetup): Problem[] {
  const counts = countProblems(setup);
  if (counts.length > 0) return counts;
  const cells = layCells(setup.rails);
  const badCells = cells.flatMap((cell) => {
    const message = cellProblem(cell, cells);
    return message ? [at('rails', message, cell)] : [];
  });
  if (badCells.length > 0) return badCells;
  const course = new Course(setup);
  return pieceProblems(setup, (piece) => placeProblem(piece, course));
}

function wiringProblem(piece: Piece, course: Course): string | undefined {
  if (piece.kind === 'pad')
    return course.machines.some((machine) => 'wire' in machine && machine.wire === piece.wire)
      ? undefined
      : t('This pad’s wire leads to nothing');
  if ('wire' in piece && piece.wire !== undefined && !course.pads.some(({ wire }) => wire === piece.wire))
    return t('No pad is on this wire');
  const node: Node | undefined = course.nodes[course.indexAt(piece)];
  const isLoose = takesCell(piece) && node?.tracks.every(({ links }) => links.flat().length === 0);
  return isLoose ? t('No rail leads to this piece') : undefined;
}

/** What else makes a level unfit to play. */
export function levelProblems(setup: PuzzleSetup): Problem[] {
  const course = new Course(setup);
  return pieceProblems(setup, (piece) => wiringProblem(piece, course));
}

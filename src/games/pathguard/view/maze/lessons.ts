import { sameCell, type Cell } from '../../../../sim/geometry/board';
import { msg, t } from '../../../../sim/text';
import type { Message } from '../../../../ui/widgets/Toast';
import { mazeRules } from '../../mazeRules';
import type { MazeSetup } from '../../rules/maze/setup';
import { INKS } from '../theme';
import type { Controller } from './Controller';
import { piecesOf } from './pieces';

/** A few words, and what they point at. Each follows from the state, so a wrong tap cannot derail it. */
export interface Lesson {
  readonly message: Message;
  readonly at?: Cell | undefined;
  readonly atFuse?: boolean;
}

export const STEPS = {
  first: {
    title: msg(
      '{device, select, touch {Tap the marked cell, and again to build} gamepad {Choose the marked cell to build} other {Click the marked cell to build}}',
    ),
    detail: msg('The path bends round every tower'),
  },
  wall: { title: msg('Make it a wall'), detail: msg('A longer path keeps them under fire') },
  second: { title: msg('Now a wall from the other side'), detail: msg('The path must wind between them') },
  line: { title: msg('Build three in a line'), detail: msg('Point the line down the lane') },
  select: { title: msg('That is a Lance’s shape'), detail: msg('Select one of its towers') },
  fuse: { title: msg('Press Fuse'), detail: msg('It will strike all along the lit cells') },
  choose: { title: msg('Choose the next wave from the two cards'), detail: msg('The harder one pays more') },
} satisfies Record<string, Message>;

const column = (x: number, ...rows: number[]): Cell[] => rows.map((y) => ({ x, y }));
const FIRST_WALL = column(4, 3, 2, 4, 1, 5, 0);
const SECOND_WALL = column(6, 6, 5, 4, 3, 2, 1);
const LANCE = [2, 3, 4].map((x) => ({ x, y: 3 }));

function nextOf({ state }: Controller, cells: readonly Cell[]): Cell | undefined {
  return cells.find((cell) => !state.check({ type: 'build', ...cell }));
}

function wallLesson(controller: Controller): Lesson | undefined {
  const { towers, wave } = controller.state.data;
  const [first, second] = [nextOf(controller, FIRST_WALL), nextOf(controller, SECOND_WALL)];
  const own = towers.filter(
    (tower) => ![...FIRST_WALL, ...SECOND_WALL].some((cell) => sameCell(cell, tower)),
  );
  // A player who is building a wall of their own has understood.
  if (wave > 2 || own.length > 2) return undefined;
  if (first) return { message: towers.length === 0 ? STEPS.first : STEPS.wall, at: first };
  return second && { message: STEPS.second, at: second };
}

function fuseLesson(controller: Controller): Lesson | undefined {
  const { state, candidate } = controller;
  const [shape] = controller.ready('lance');
  const next = nextOf(controller, LANCE);
  if (state.data.machines.length > 0 || state.data.wave > 3) return undefined;
  if (next) return { message: STEPS.line, at: next };
  if (!shape || state.check({ type: 'fuse', ...shape })) return undefined;
  return candidate
    ? { message: STEPS.fuse, atFuse: true }
    : { message: STEPS.select, at: controller.cellsOf(shape)[1] };
}

const introductions = new WeakMap<MazeSetup, Map<string, Message>>();

/** By id, the pieces that no earlier level of the campaign has. */
export function newPieces(setup: MazeSetup): Map<string, Message> {
  let found = introductions.get(setup);
  if (!found) {
    const earlier = mazeRules.levels.slice(
      0,
      mazeRules.levels.findIndex(({ id }) => id === setup.origin.id),
    );
    const met = new Set(earlier.flatMap((level) => piecesOf(level.createSetup(0))).map(({ id }) => id));
    const pieces = piecesOf(setup).filter(({ id }) => !met.has(id));
    found = new Map(
      pieces.map(({ id, name, line }) => [
        id,
        { title: t('New: {name}', { name }), detail: line, color: INKS.gold },
      ]),
    );
    introductions.set(setup, found);
  }
  return found;
}

/** New ground until the first tower, a new machine until one is fused, and a new enemy before the first wave that has it. */
function pieceLesson({ state }: Controller): Lesson | undefined {
  const { setup, data, island } = state;
  const pieces = newPieces(setup);
  const isDue = (kind: string): boolean =>
    setup.waves.findIndex(({ packs }) => packs.some((pack) => pack.kind === kind)) + 1 === data.wave;
  const ground = data.towers.length === 0 ? island.ground.findIndex((id) => pieces.has(id)) : -1;
  const id =
    island.ground[ground] ??
    [...pieces.keys()].find(isDue) ??
    state.machineKinds.find(
      (kind) => pieces.has(kind) && data.wave < 4 && !data.machines.some((machine) => machine.kind === kind),
    );
  const message = pieces.get(id ?? '');
  return message && { message, at: ground < 0 ? undefined : island.cellAt(ground) };
}

export function lessonFor(controller: Controller): Lesson | undefined {
  const { setup, data } = controller.state;
  if (!controller.isTeaching) return undefined;
  if (setup.endless)
    return data.wave === 1 && data.towers.length === 0 ? { message: STEPS.choose } : undefined;
  if (setup.origin.id === 'meadow-1') return wallLesson(controller);
  return setup.origin.id === 'meadow-2' ? fuseLesson(controller) : pieceLesson(controller);
}

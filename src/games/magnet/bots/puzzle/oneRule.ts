import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import type { MagnetCommand } from '../../rules/model';
import { stepOf } from '../../rules/puzzle/cells';
import type { Course, Node } from '../../rules/puzzle/Course';
import { isDriven, liveWires, padsOn } from '../../rules/puzzle/machines';
import { trackOf, type Ball, type World } from '../../rules/puzzle/model';
import { isPressedBy } from '../../rules/puzzle/pickups';
import type { PuzzleState } from '../../rules/puzzle/PuzzleState';
import type { Need } from '../../rules/puzzle/Track';
import { REST, type Gesture } from './Hand';
import { movesBetweenCells, type Move } from './moves';
import { createPlayer } from './Player';

/** Machines that move by themselves are waited for, and so is a lift that the ball is about to leave. */
function isOpen({ course, data, tuning }: World, from: number, { to, exit, needs }: Move): boolean {
  const wires = liveWires(course, padsOn(data));
  const isCalled = ({ wire }: { wire?: number }): boolean =>
    wire !== undefined && ((wires >> wire) & 1) === 1;
  const belt = course.machines[course.nodes[to]?.belt ?? -1];
  if (belt?.kind === 'belt' && belt.speed > tuning.pullSpeed) {
    const { x, y } = stepOf(belt.way);
    if (x * exit.headingX + y * exit.headingY < 0 === isDriven(belt, wires, data.timerTicks)) return false;
  }
  return needs.every(({ machine: index, position }) => {
    const machine = course.machines[index];
    if (machine?.kind === 'lift' && course.nodes[from]?.piece === machine && isCalled(machine)) return true;
    return !machine || !('wire' in machine) || Number(isDriven(machine, wires, 0)) === position;
  });
}

/** Whether a wire starts or opens anything. A red magnet does not count. */
function helps({ machines }: Course, wire: number): boolean {
  return machines.some(
    (machine) =>
      'wire' in machine &&
      machine.wire === wire &&
      !machine.inverted &&
      !('pole' in machine && machine.pole < 0),
  );
}

/** The shortest way by open rail to each cell, nearest first. It crosses a pad only where there is no way round. */
function waysFrom(world: World, moves: readonly Move[][], from: number): Map<number, Move[]> {
  const ways = new Map<number, Move[]>([[from, []]]);
  const [cells, pads] = [[from], [] as number[]];
  for (let cell = cells.shift(); cell !== undefined; cell = cells.shift() ?? pads.shift())
    for (const move of moves[cell] ?? []) {
      if (move.to < 0 || ways.has(move.to) || !isOpen(world, cell, move)) continue;
      ways.set(move.to, [...(ways.get(cell) as Move[]), move]);
      (world.course.nodes[move.to]?.piece?.kind === 'pad' ? pads : cells).push(move.to);
    }
  return ways;
}

/** Leads a ball along a way. It slows for an open corner, and pushes at a gap, a tunnel, a see-saw or a steep climb. */
function follow({ course, data }: World, index: number, way: readonly Move[]): Gesture {
  const ball = data.balls[index] as Ball;
  const [first, second] = way;
  const here = course.nodeOf(trackOf({ course }, ball));
  if (!first) return { kind: 'lead', ball: index, side: 0, ...stepOf((here.ports[0]?.side ?? 0) + 2) };
  const [x, y] = [
    first.exit.x - ball.x + first.exit.headingX / 8,
    first.exit.y - ball.y + first.exit.headingY / 8,
  ];
  const near = way.slice(0, Math.abs(x) + Math.abs(y) < 0.7 ? 2 : 1).filter(({ isFall }) => !isFall);
  const nodes = near.map(({ to }) => course.nodes[to] as Node);
  const gesture = { ball: index, x, y, side: 0 };
  const isAway = ({ machine, position }: Need): boolean =>
    Math.abs((data.machines[machine] as number) - position) > 0.1;
  const isRiding = here.piece?.kind === 'lift' || here.piece?.kind === 'turntable';
  if (isRiding && first.needs.some(isAway)) return { ...gesture, kind: 'brake' };
  const jumps = nodes.some(({ piece }, at) => piece?.kind === 'gap' && !way[at + 1]?.isFall);
  const isHard =
    nodes[0]?.underLead ||
    first.climb > 1 ||
    (here.piece?.kind === 'seesaw' && first.exit.z > here.height + 1 && ball.along > 1);
  if ((jumps || isHard) && data.charge > 0.9) return { ...gesture, kind: 'push' };
  if (jumps && Math.abs(ball.speed) < 3) return { ...gesture, kind: 'brake' };
  const isOpenCorner = (node: Node | undefined, leaving: Move | undefined): boolean =>
    node?.piece?.kind === 'open' && leaving?.isFall === false;
  if (isOpenCorner(here, first) || nodes.some((node, at) => isOpenCorner(node, way[at + 1])))
    return { ...gesture, kind: 'carry' };
  const isForking = here.ports.length > 2 && Math.abs(x) + Math.abs(y) > 0.75;
  const [into, out] = isForking ? [{ headingX: x, headingY: y }, first.exit] : [first.exit, second?.exit];
  const forks = isForking || (nodes[0]?.ports.length ?? 0) > 2;
  const turn = forks && out ? into.headingX * out.headingY - into.headingY * out.headingX : 0;
  return { ...gesture, kind: 'lead', side: Math.abs(turn) > 0.2 ? Math.sign(turn) : 0 };
}

/**
 * It takes a ball, the red one first, to the nearest pad that is off, by way of any nearer flag, and into any coil. It
 * passes by a round pad that only hinders, and tries another square one when a ball comes off the first. It sinks a ball
 * whose way is open, the red one last, and with nothing left to do it switches a lever back or falls off.
 */
export function createOneRuleBot(state: PuzzleState, profile: BotProfile): Bot<MagnetCommand> {
  const moves = movesBetweenCells(state.course);
  const touched = new Set<number>();
  /** The square pads that are on, and how many times each has gone off again, by cell. */
  const [held, slips] = [new Set<number>(), new Map<number, number>()];
  let target = -1;

  function countSlips({ course, data }: World): void {
    for (const [at, { piece, pieceIndex }] of course.nodes.entries()) {
      if (piece?.kind !== 'pad' || piece.mode !== 'hold') continue;
      if (data.pads[pieceIndex] !== 0) held.add(at);
      else if (held.delete(at)) {
        slips.set(at, (slips.get(at) ?? 0) + 1);
        if (target === at) target = -1;
      }
    }
  }

  return createPlayer(state, profile, (world) => {
    const { course, data } = world;
    countSlips(world);
    const balls = data.balls.flatMap((ball, index) => {
      const { cell } = trackOf(world, ball);
      if (ball.status !== 'rolling' || (course.nodes[cell]?.underLead && ball.speed === 0)) return [];
      const places = [...waysFrom(world, moves, cell)].map(([at, way]) => ({
        ...(course.nodes[at] as Node),
        at,
        way,
      }));
      return [{ ball, index, places }];
    });
    type Mover = (typeof balls)[number];
    type Place = Mover['places'][number];
    type Errand = (mover: Mover) => readonly Move[] | undefined;

    /** It keeps to the pad that it has set out for. */
    const toPad =
      (isWanted: (mode: string, isOn: boolean) => boolean): Errand =>
      ({ ball, places }) => {
        const pads = places.filter(
          ({ piece, pieceIndex, way }) =>
            piece?.kind === 'pad' &&
            isPressedBy(piece, ball.pole) &&
            (way.length > 0 || piece.mode !== 'toggle') &&
            (piece.mode !== 'latch' || helps(course, piece.wire)) &&
            isWanted(piece.mode, data.pads[pieceIndex] !== 0),
        );
        const pad =
          pads.find(({ at }) => at === target) ??
          pads.sort(
            (a, b) => (slips.get(a.at) ?? 0) - (slips.get(b.at) ?? 0) || a.way.length - b.way.length,
          )[0];
        if (!pad) return undefined;
        target = pad.at;
        const isNewFlag = ({ piece, at, way }: Place): boolean =>
          piece?.kind === 'flag' && !touched.has(at) && way.length < pad.way.length;
        touched.add(ball.checkpoint);
        return (places.find(isNewFlag) ?? pad).way;
      };
    const toCoil: Errand = ({ ball, index, places }) =>
      ball.pole === course.balls[index]?.pole
        ? places.find(({ piece, way }) => piece?.kind === 'coil' && way.length > 0)?.way
        : undefined;
    const toHole: Errand = ({ index, places }) =>
      data.balls.slice(0, index).every(({ status }) => status === 'home')
        ? places.find(({ piece }) => piece?.kind === 'hole' && piece.ball === index)?.way
        : undefined;
    const toFall: Errand = ({ places }) =>
      places.flatMap(({ at, way }) =>
        (moves[at] ?? []).filter(({ to }) => to < 0).map((fall) => [...way, fall]),
      )[0];

    const errands = [
      toPad((mode, isOn) => mode === 'latch' && !isOn),
      toCoil,
      toHole,
      toPad((_, isOn) => !isOn),
      toPad((mode) => mode === 'toggle'),
      toFall,
    ];
    for (const errand of errands)
      for (const mover of [...balls].reverse()) {
        const way = errand(mover);
        if (way) return follow(world, mover.index, way);
      }
    return REST;
  });
}

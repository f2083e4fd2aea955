import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import type { MagnetCommand } from '../../rules/model';
import { stepOf } from '../../rules/puzzle/cells';
import type { Node } from '../../rules/puzzle/Course';
import { isDriven, liveWires, padsOn } from '../../rules/puzzle/machines';
import { trackOf, type Ball, type World } from '../../rules/puzzle/model';
import type { PuzzleState } from '../../rules/puzzle/PuzzleState';
import { REST, type Gesture } from './Hand';
import { movesBetweenCells, type Move } from './moves';
import { createPlayer } from './Player';

/** Machines that move by themselves are waited for. */
function isOpen({ course, data, tuning }: World, { to, exit, needs }: Move): boolean {
  const wires = liveWires(course, padsOn(data));
  const belt = course.machines[course.nodes[to]?.belt ?? -1];
  if (belt?.kind === 'belt' && belt.speed > tuning.pullSpeed) {
    const { x, y } = stepOf(belt.way);
    if (x * exit.headingX + y * exit.headingY < 0 === isDriven(belt, wires, data.timerTicks)) return false;
  }
  return needs.every(({ machine: index, position }) => {
    const machine = course.machines[index];
    return !machine || !('wire' in machine) || Number(isDriven(machine, wires, 0)) === position;
  });
}

/** The shortest way by open rail to a cell that is wanted, if there is one. */
function wayTo(
  world: World,
  moves: readonly Move[][],
  from: number,
  isWanted: (node: Node) => boolean,
): Move[] | undefined {
  const ways = new Map<number, Move[]>([[from, []]]);
  for (const [cell, way] of ways) {
    if (isWanted(world.course.nodes[cell] as Node)) return way;
    for (const move of moves[cell] ?? [])
      if (move.to >= 0 && !ways.has(move.to) && isOpen(world, move)) ways.set(move.to, [...way, move]);
  }
  return undefined;
}

/** Leads a ball along a way. It slows for an open corner, and pushes at a gap, a tunnel, a see-saw or a steep climb. */
function follow({ course, data }: World, index: number, way: readonly Move[]): Gesture {
  const ball = data.balls[index] as Ball;
  const [first, second] = way;
  if (!first) return { kind: 'lead', ball: index, x: ball.headingX, y: ball.headingY, side: 0 };
  const here = course.nodeOf(trackOf({ course }, ball));
  const [x, y] = [
    first.exit.x - ball.x + first.exit.headingX / 8,
    first.exit.y - ball.y + first.exit.headingY / 8,
  ];
  const near = way.slice(0, Math.abs(x) + Math.abs(y) < 0.7 ? 2 : 1).filter(({ isFall }) => !isFall);
  const nodes = near.map(({ to }) => course.nodes[to] as Node);
  const gesture = { ball: index, x, y, side: 0 };
  const jumps = nodes.some(({ piece }, at) => piece?.kind === 'gap' && !way[at + 1]?.isFall);
  const isHard =
    nodes[0]?.underLead ||
    first.climb > 1 ||
    (here.piece?.kind === 'seesaw' && first.exit.z > here.height + 1 && ball.along > 1);
  if ((jumps || isHard) && data.charge > 0.9) return { ...gesture, kind: 'push' };
  if (jumps && Math.abs(ball.speed) < 3) return { ...gesture, kind: 'brake' };
  const isOpenCorner = (node: Node | undefined, leaving: Move | undefined): boolean =>
    node?.piece?.kind === 'open' && !leaving?.isFall;
  if (isOpenCorner(here, first) || nodes.some((node, at) => isOpenCorner(node, way[at + 1])))
    return { ...gesture, kind: 'carry' };
  const isForking = here.ports.length > 2 && Math.abs(x) + Math.abs(y) > 0.75;
  const [into, out] = isForking ? [{ headingX: x, headingY: y }, first.exit] : [first.exit, second?.exit];
  const forks = isForking || (nodes[0]?.ports.length ?? 0) > 2;
  const turn = forks && out ? into.headingX * out.headingY - into.headingY * out.headingX : 0;
  return { ...gesture, kind: 'lead', side: Math.abs(turn) > 0.2 ? Math.sign(turn) : 0 };
}

/**
 * If a ball's way to its hole is open, it takes it there. Otherwise it takes a ball, the red one first, to the nearest
 * pad that is off. It never looks at what a pad is wired to.
 */
export function createOneRuleBot(state: PuzzleState, profile: BotProfile): Bot<MagnetCommand> {
  const moves = movesBetweenCells(state.course);
  return createPlayer(state, profile, (world) => {
    const { course, data } = world;
    const balls = [...data.balls.entries()].filter(([, { status }]) => status === 'rolling');
    const isOffPad = ({ piece, pieceIndex }: Node): boolean =>
      piece?.kind === 'pad' && data.pads[pieceIndex] === 0;
    const errands = [
      ...balls.map(([index, ball]) => ({
        index,
        ball,
        isWanted: ({ piece }: Node) => piece?.kind === 'hole' && piece.ball === index,
      })),
      ...balls.reverse().map(([index, ball]) => ({ index, ball, isWanted: isOffPad })),
    ];
    for (const { index, ball, isWanted } of errands) {
      const { cell } = trackOf(world, ball);
      const way = !(course.nodes[cell]?.underLead && ball.speed === 0) && wayTo(world, moves, cell, isWanted);
      if (way) return follow(world, index, way);
    }
    return REST;
  });
}

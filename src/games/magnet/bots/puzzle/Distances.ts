import { Heap } from 'heap-js';
import { toSeconds } from '../../../../sim/state/ticks';
import { trackOf, type Ball, type WorldView } from '../../rules/puzzle/model';
import type { PieceOf } from '../../rules/puzzle/setup';
import type { Move } from './moves';
import type { Position, Positions, Step } from './Positions';

/** A position, and the first move of the shortest way from it to the end. */
export interface Entry {
  distance: number;
  ball: number;
  move: Move | undefined;
}

/** A ball's speed toward its next cell is worth this many seconds of rolling. */
const MOMENTUM_SECONDS = 0.25;
/** For a machine that has its whole way to go before the ball can pass. */
const CELLS_PER_WAIT = 1.5;

/** How much of the timers that are running has gone. */
function secondsRunDown({ course, data }: WorldView): number {
  const gone = ({ seconds }: PieceOf<'pad'>, ticks = 0): number =>
    seconds && ticks ? seconds - toSeconds(ticks) : 0;
  return course.pads.reduce((sum, pad, index) => sum + gone(pad, data.pads[index]), 0);
}

/** How far each position is from solved, by Dijkstra's search over the positions that can be reached. */
export class Distances {
  private readonly entries = new Map<number, Entry>();

  constructor(private readonly positions: Positions) {}

  entryFor(world: WorldView): Entry {
    const position = this.positions.of(world);
    return this.entries.get(this.positions.keyOf(position)) ?? this.explore(position);
  }

  /** In cells. Infinity if the level can no longer be solved. */
  estimate(world: WorldView, { distance, ball: index, move } = this.entryFor(world)): number {
    if (world.data.outcome === 'won') return distance === 0 ? -2 : Infinity;
    const { balls, machines } = world.data;
    if (distance === 0) return -balls.reduce((sum, { along }) => sum + along / 4, 0);
    if (!move) return distance - secondsRunDown(world);
    const ball = balls[index] as Ball;
    const [x, y] = [move.exit.x - ball.x, move.exit.y - ball.y];
    const gap = Math.sqrt(x * x + y * y);
    const closing = ball.speed * Math.sign(x * ball.headingX + y * ball.headingY);
    const half = this.positions.halfOf(trackOf(world, ball).cell);
    const waiting = move.needs.reduce(
      (sum, { machine, position }) => sum + Math.abs((machines[machine] as number) - position),
      0,
    );
    return distance - half + gap + CELLS_PER_WAIT * waiting - MOMENTUM_SECONDS * closing;
  }

  /** Adds every new position that `start` leads to. Those that are known cannot lead to these, so they stand. */
  private explore(start: Position): Entry {
    const { positions, entries } = this;
    const before = new Map<Entry, (Omit<Step, 'next'> & { entry: Entry })[]>();
    const unexplored: [Position, Entry][] = [];
    function entryOf(position: Position): Entry {
      const key = positions.keyOf(position);
      const known = entries.get(key);
      if (known) return known;
      const entry = { distance: positions.isSolved(position) ? 0 : Infinity, ball: 0, move: undefined };
      entries.set(key, entry);
      if (entry.distance > 0) unexplored.push([position, entry]);
      return entry;
    }
    const first = entryOf(start);
    for (const [position, entry] of unexplored)
      for (const { ball, move, cost, next } of positions.stepsFrom(position)) {
        const after = entryOf(next);
        if (!before.has(after)) before.set(after, []);
        before.get(after)?.push({ entry, ball, move, cost });
      }

    const open = new Heap<{ distance: number; entry: Entry }>((a, b) => a.distance - b.distance);
    for (const entry of before.keys())
      if (entry.distance < Infinity) open.push({ distance: entry.distance, entry });
    for (let nearest; (nearest = open.pop());) {
      if (nearest.distance > nearest.entry.distance) continue;
      for (const { entry, ball, move, cost } of before.get(nearest.entry) ?? []) {
        const distance = nearest.distance + cost;
        if (distance >= entry.distance) continue;
        Object.assign(entry, { distance, ball, move });
        open.push({ distance, entry });
      }
    }
    return first;
  }
}

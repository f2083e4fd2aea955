import { OPEN, WALL, type Island } from './Island';

export const NO_WAY = 1_000_000;

/** All that decides where a walker goes next. */
export interface Walker {
  cell: number;
  /** An index of `HEADINGS`, or -1 before its first step. */
  heading: number;
  /** Which of the island's stops it is making for. */
  leg: number;
  leaps: number;
}

/** Lowers `steps` outward from the cells in `queue`. No way leads through the cell `avoided`. */
export function spread(
  { neighbours }: Island,
  cells: readonly number[],
  steps: number[],
  queue: number[],
  avoided: number,
): number[] {
  for (let next = 0; next < queue.length; next++) {
    const cell = queue[next] as number;
    const further = (steps[cell] as number) + 1;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const other = neighbours[side] as number;
      if (other < 0 || cells[other] !== OPEN || other === avoided || (steps[other] as number) <= further)
        continue;
      steps[other] = further;
      queue.push(other);
    }
  }
  return steps;
}

/** Before the checkpoint, the goal is not a way through. */
export function avoidedOn({ stops, goal }: Island, leg: number): number {
  return leg < stops.length - 1 ? goal : -1;
}

/**
 * The steps from every cell to the goal, by breadth-first search. It has a layer for each leg of the way and each number
 * of leaps left. Enemies and the drawn path both follow it through `advance`, so they cannot differ.
 */
export class FlowField {
  private readonly layers: number[][] = [];

  constructor(
    private readonly island: Island,
    private readonly cells: readonly number[],
    private readonly mostLeaps: number,
  ) {
    for (let leg = island.stops.length - 1; leg >= 0; leg--)
      for (let leaps = 0; leaps <= mostLeaps; leaps++) this.fill(leg, leaps);
  }

  stepsLeft({ cell, leg, leaps }: Readonly<Walker>): number {
    return this.layer(leg, leaps)[cell] as number;
  }

  /**
   * Moves a walker to its next cell, and returns the cells that it crossed: 2 for a leap, and 0 at the goal or with no
   * way on. Among equal ways it walks rather than leaps, and keeps straight on or else takes the first of `HEADINGS`.
   */
  advance(walker: Walker): number {
    const { neighbours, stops } = this.island;
    const { cell, heading, leg, leaps } = walker;
    const left = this.stepsLeft(walker);
    if (left === 0 || left === NO_WAY) return 0;
    for (let crossed = 1; crossed <= (leaps > 0 ? 2 : 1); crossed++) {
      const steps = this.layer(leg, leaps + 1 - crossed);
      for (let choice = heading < 0 ? 0 : -1; choice < 4; choice++) {
        const way = choice < 0 ? heading : choice;
        const next = crossed === 1 ? (neighbours[4 * cell + way] as number) : this.landing(cell, way);
        if (next < 0 || steps[next] !== left - crossed) continue;
        walker.cell = next;
        walker.heading = way;
        walker.leaps -= crossed - 1;
        if (next === stops[leg] && leg < stops.length - 1) walker.leg++;
        return crossed;
      }
    }
    return 0;
  }

  private layer(leg: number, leaps: number): number[] {
    return this.layers[leg * (this.mostLeaps + 1) + leaps] as number[];
  }

  /** The cell beyond the wall on one side, or -1 if there is no wall there. */
  private landing(cell: number, way: number): number {
    const { neighbours } = this.island;
    const wall = neighbours[4 * cell + way] as number;
    return wall >= 0 && this.cells[wall] === WALL ? (neighbours[4 * wall + way] as number) : -1;
  }

  private fill(leg: number, leaps: number): void {
    const { island, cells } = this;
    const stop = island.stops[leg] as number;
    const avoided = avoidedOn(island, leg);
    const steps =
      leaps > 0 ? this.layer(leg, leaps - 1).slice() : new Array<number>(cells.length).fill(NO_WAY);
    const queue = [stop];
    steps[stop] = avoided < 0 ? 0 : (this.layer(leg + 1, leaps)[stop] as number);
    for (let wall = 0; leaps > 0 && wall < cells.length; wall++) {
      if (cells[wall] !== WALL) continue;
      const spent = this.layer(leg, leaps - 1);
      for (let way = 0; way < 4; way++) {
        const from = island.neighbours[4 * wall + way] as number;
        const to = island.neighbours[4 * wall + ((way + 2) % 4)] as number;
        if (from < 0 || to < 0 || cells[from] !== OPEN || from === avoided) continue;
        if ((spent[to] as number) + 2 >= (steps[from] as number)) continue;
        steps[from] = (spent[to] as number) + 2;
        queue.push(from);
      }
    }
    this.layers[leg * (this.mostLeaps + 1) + leaps] = spread(island, cells, steps, queue, avoided);
  }
}

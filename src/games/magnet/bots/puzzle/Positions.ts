import { stepOf } from '../../rules/puzzle/cells';
import type { Course, Machine, Node } from '../../rules/puzzle/Course';
import { isDriven, liveWires, padsOn } from '../../rules/puzzle/machines';
import { trackOf, type Ball, type WorldView } from '../../rules/puzzle/model';
import { isPressedBy } from '../../rules/puzzle/pickups';
import { clearShare } from '../../rules/puzzle/screens';
import type { Tuning } from '../../rules/puzzle/setup';
import { movesBetweenCells, type Move } from './moves';

/** A puzzle as a board game: which cell each ball is in, and what has been switched. The lists are by ball. */
export interface Position {
  readonly cells: readonly number[];
  readonly poles: readonly number[];
  readonly checkpoints: readonly number[];
  /** A bit for each. */
  readonly pads: number;
  readonly gems: number;
}

export interface Step {
  readonly ball: number;
  /** Undefined for a wait until a pad's timer runs out. */
  readonly move: Move | undefined;
  /** In cells of level rail that would take as long. */
  readonly cost: number;
  readonly next: Position;
}

const COSTS = {
  climb: 0.8,
  steep: 12,
  belt: 1.5,
  carrier: 2,
  fall: 2,
  slipping: 15,
  seesawHighEnd: 3,
  repelled: 5,
};

/** A push can carry a ball this far against a belt that a pull cannot fight. */
const PUSHED_BELT_CELLS = 2;

function replaced(list: readonly number[], at: number, value: number): number[] {
  return list.map((old, index) => (index === at ? value : old));
}

/** The rules of that board game. */
export class Positions {
  readonly moves: readonly (readonly Move[])[];

  constructor(
    readonly course: Course,
    private readonly tuning: Tuning,
    private readonly wantsGems: boolean,
  ) {
    this.moves = movesBetweenCells(course);
  }

  of(world: WorldView): Position {
    const { balls, gems } = world.data;
    const cells = balls.map((ball) => trackOf(world, ball).cell);
    if (cells[0] === cells[1] && this.node(cells[0] as number).piece?.kind !== 'seesaw')
      this.separate(cells, balls);
    return {
      cells,
      poles: balls.map(({ pole }) => pole),
      checkpoints: balls.map(({ checkpoint }) => checkpoint),
      pads: padsOn(world.data),
      gems: this.wantsGems ? gems : 0,
    };
  }

  keyOf({ cells, poles, checkpoints, pads, gems }: Position): number {
    const count = this.course.nodes.length;
    let key = 8 * pads + gems;
    for (let ball = 0; ball < cells.length; ball++)
      key =
        ((2 * key + Number(poles[ball] === 1)) * count + (checkpoints[ball] as number)) * count +
        (cells[ball] as number);
    return key;
  }

  isSolved(position: Position): boolean {
    const { holes, gems } = this.course;
    return (
      holes.every(({ ball }) => this.isHome(position, ball)) &&
      (!this.wantsGems || position.gems === (1 << gems.length) - 1)
    );
  }

  /** Half the length of a cell's rail. */
  halfOf(cell: number): number {
    return this.node(cell).piece?.kind === 'seesaw' ? 1.5 : 0.5;
  }

  stepsFrom(position: Position): Step[] {
    const steps: Step[] = [];
    for (const [ball, cell] of position.cells.entries()) {
      if (this.isHome(position, ball) || this.awaitsKnock(position, ball)) continue;
      const other = this.isHome(position, 1 - ball) ? undefined : position.cells[1 - ball];
      for (const move of this.moves[cell] ?? []) {
        const to = move.to < 0 ? (position.checkpoints[ball] as number) : move.to;
        if (to === other && this.node(to).piece?.kind !== 'seesaw') continue;
        const cost = this.halfOf(cell) + this.halfOf(to) + this.extraCost(position, ball, move, to);
        if (cost < Infinity) steps.push({ ball, move, cost, next: this.after(position, ball, to) });
      }
    }
    for (const [index, pad] of this.course.pads.entries()) {
      const pads = position.pads & ~(1 << index);
      if (
        pad.seconds &&
        pads !== position.pads &&
        position.cells.every((cell) => this.node(cell).piece !== pad)
      )
        steps.push({ ball: 0, move: undefined, cost: pad.seconds, next: { ...position, pads } });
    }
    return steps;
  }

  private node(cell: number): Node {
    return this.course.nodes[cell] as Node;
  }

  private isHome({ cells }: Position, ball: number): boolean {
    const piece = this.course.nodes[cells[ball] ?? -1]?.piece;
    return piece?.kind === 'hole' && piece.ball === ball;
  }

  private awaitsKnock({ cells, checkpoints }: Position, ball: number): boolean {
    const cell = cells[ball] as number;
    if (!this.node(cell).underLead || cell !== checkpoints[ball]) return false;
    return !this.moves[cell]?.some(({ to }) => to === cells[1 - ball]);
  }

  /** Two balls in one cell could seem to pass each other, so the one nearer a way out counts as gone through it. */
  private separate(cells: number[], balls: readonly Readonly<Ball>[]): void {
    let nearest = { gap: Infinity, ball: 0, to: cells[0] as number };
    for (const { to, exit, isFall } of this.moves[nearest.to] ?? [])
      for (const [ball, { x, y }] of balls.entries()) {
        const gap = Math.abs(x - exit.x) + Math.abs(y - exit.y);
        if (!isFall && gap < nearest.gap) nearest = { gap, ball, to };
      }
    cells[nearest.ball] = nearest.to;
  }

  /** Infinity if the move is barred. */
  private extraCost(position: Position, ball: number, move: Move, to: number): number {
    if (move.isFall) return COSTS.fall;
    const { course, tuning } = this;
    const wires = liveWires(course, position.pads);
    const steadyWires = liveWires(course, position.pads & ~this.slippingPad(position, ball));
    let cost = move.climb > 1 ? COSTS.steep : move.climb > 0 ? COSTS.climb : 0;
    for (const need of move.needs) {
      const machine = course.machines[need.machine] as Machine;
      const isAboard = (who: number): boolean => course.nodes[position.cells[who] ?? -1]?.piece === machine;
      if (machine.kind === 'seesaw') {
        if (isAboard(1 - ball)) continue;
        if (!isAboard(ball) && need.position === 1) return Infinity;
        if (isAboard(ball) && move.exit.z > machine.height + 1) cost += COSTS.seesawHighEnd;
      } else if (machine.wire === undefined && machine.seconds !== undefined) cost += COSTS.carrier;
      else if (Number(isDriven(machine, wires, 0)) !== need.position) return Infinity;
      else if (Number(isDriven(machine, steadyWires, 0)) !== need.position) cost += COSTS.slipping;
    }

    const { x, y, belt } = this.node(to);
    const { headingX, headingY } = move.exit;
    for (const [index, machine] of course.machines.entries()) {
      if (machine.kind === 'belt' && index === belt && tuning.beltGrip > 0) {
        const way = stepOf(machine.way);
        const isAgainst = way.x * headingX + way.y * headingY < 0 === isDriven(machine, wires, 0);
        if (isAgainst && machine.seconds === undefined) {
          if (machine.speed > tuning.pullSpeed && machine.cells > PUSHED_BELT_CELLS) return Infinity;
          cost += COSTS.belt * machine.speed * machine.speed;
        }
      }
      if (machine.kind !== 'magnet' || !isDriven(machine, wires, 0)) continue;
      const [toX, toY] = [machine.x - x, machine.y - y];
      const nearness = 1 - Math.sqrt(toX * toX + toY * toY) / tuning.fixedMagnet.reachCells;
      const help = machine.pole * (position.poles[ball] as number) * (toX * headingX + toY * headingY);
      if (nearness > 0 && tuning.fixedMagnet.attraction > 0 && help !== 0)
        cost =
          help > 0
            ? Math.min(cost, COSTS.climb)
            : cost + COSTS.repelled * nearness + (move.climb > 1 ? COSTS.steep : 0);
    }
    return cost;
  }

  /** The bit of a pad that the other ball is holding, if a magnet beside this ball would draw it off. */
  private slippingPad({ cells, poles }: Position, ball: number): number {
    const [here, there] = [this.node(cells[ball] as number), this.course.nodes[cells[1 - ball] ?? -1]];
    const [port] = there?.ports ?? [];
    if (!there || !port || there.piece?.kind !== 'pad' || there.piece.mode !== 'hold') return 0;
    const out = stepOf(port.side);
    const drawn = (poles[1 - ball] as number) * ((here.x - there.x) * out.x + (here.y - there.y) * out.y);
    return drawn > 0 && clearShare(this.course.screens, here, there) === 1 ? 1 << there.pieceIndex : 0;
  }

  /** A pad with a timer stays on for as long as is wanted. */
  private after(position: Position, ball: number, to: number): Position {
    const left = this.node(position.cells[ball] as number);
    const { piece, pieceIndex } = this.node(to);
    let { pads, gems, poles, checkpoints } = position;
    if (left.piece?.kind === 'pad' && left.piece.mode === 'hold' && !left.piece.seconds)
      pads &= ~(1 << left.pieceIndex);
    if (piece?.kind === 'pad' && isPressedBy(piece, poles[ball]))
      pads = piece.mode === 'toggle' ? pads ^ (1 << pieceIndex) : pads | (1 << pieceIndex);
    if (piece?.kind === 'gem' && this.wantsGems) gems |= 1 << pieceIndex;
    if (piece?.kind === 'coil') poles = replaced(poles, ball, -(poles[ball] as number));
    if (piece?.kind === 'flag') checkpoints = replaced(checkpoints, ball, to);
    return { cells: replaced(position.cells, ball, to), poles, checkpoints, pads, gems };
  }
}

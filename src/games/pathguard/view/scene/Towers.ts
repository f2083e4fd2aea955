import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Collider } from '../../../../render/BoardView';
import { Turret } from '../../../../render/effects/Turret';
import { approach, clamp, overshoot } from '../../../../render/motion';
import type { Cell } from '../../../../sim/geometry/board';
import type { PathguardState } from '../../rules/PathguardState';
import type { Batches } from './Batches';
import { BARREL_LENGTH } from './models';
import { PALETTE } from './palette';
import { ACTION_HEIGHT } from './space';

/** How the tower on one cell looks just now. None of it is in the rules. */
interface Figure {
  readonly key: number;
  readonly turret: Turret;
  /** Whether a tower stands here or is about to. If not, the figure sinks and is dropped. */
  wanted: boolean;
  risen: number;
}

const RISE_SECONDS = 0.32;
const SINK_SECONDS = 0.14;
/** A cheer crosses the board at this many cells a second, and lifts each tower for this long. */
const CHEER = { cellsPerSecond: 16, hopSeconds: 0.36, seconds: 1.6 };

/** A tower's base and head, for picking. */
export function collidersOf({ x, y }: Cell): Collider[] {
  return [
    { x, y, radius: 0.35, height: 0.21 },
    { x, y, radius: 0.22, height: 0.55 },
  ];
}

/**
 * Towers rise, turn to their targets, kick when they fire, and sink when sold.
 * They hop for a cleared wave, and slump at defeat.
 */
export class Towers {
  private readonly figures = new Map<number, Figure>();
  private cheeredSeconds = Infinity;
  private slump = 0;

  constructor(
    private readonly batches: Batches,
    private readonly space: BoardSpace,
  ) {}

  clear(): void {
    this.figures.clear();
    this.cheeredSeconds = Infinity;
    this.slump = 0;
  }

  cheer(): void {
    this.cheeredSeconds = 0;
  }

  kick(state: PathguardState, cell: Cell): void {
    this.figureAt(state, cell).turret.kick(undefined);
  }

  /** `seconds` of Infinity ends every animation. True if anything moved. */
  update(state: PathguardState, pending: Cell | undefined, seconds: number, speed: number): boolean {
    const { tick } = state.data;
    for (const figure of this.figures.values()) figure.wanted = false;
    if (pending) this.figureAt(state, pending).wanted = true;
    for (const tower of state.data.towers) {
      const figure = this.figureAt(state, tower);
      figure.wanted = true;
      if (figure.turret.isDue(tick)) figure.turret.look(tick, state.targetOf(tower));
    }

    const slump = approach(this.slump, Number(state.data.outcome === 'lost'), 5, seconds);
    let moved = this.cheeredSeconds < CHEER.seconds || slump !== this.slump;
    this.slump = slump;
    this.cheeredSeconds += seconds;
    for (const figure of this.figures.values()) {
      moved = figure.turret.update(seconds, speed) || moved || !figure.wanted || figure.risen < 1;
      figure.risen = Math.min(1, figure.risen + seconds / (figure.wanted ? RISE_SECONDS : -SINK_SECONDS));
      if (!figure.wanted && figure.risen <= 0) this.figures.delete(figure.key);
    }
    return moved;
  }

  draw(): void {
    const { batches, space } = this;
    for (const { turret, risen } of this.figures.values()) {
      const { cell, yaw, recoil } = turret;
      const x = space.x(cell.x);
      const z = space.z(cell.y);
      const height = Math.max(overshoot(risen), 0.02);
      const width = 0.6 + 0.4 * Math.min(1, risen * 2);
      const aimX = Math.sin(yaw);
      const aimZ = Math.cos(yaw);
      const back = 0.06 * recoil * recoil;
      batches.addShadow(x + 0.08, 0, z + 0.04, 0.85 * width);
      const hop = clamp((this.cheeredSeconds - cell.x / CHEER.cellsPerSecond) / CHEER.hopSeconds, 0, 1);
      const lift = 1.2 * hop * (1 - hop);
      batches.towerBases.add(x, lift / 2, z, width, height);
      batches.towerHeads.add(x - aimX * back, lift - 0.14 * this.slump, z - aimZ * back, width, height, yaw);
      if (recoil > 0.4) {
        const reach = BARREL_LENGTH + 0.04;
        const muzzle = { x: x + aimX * reach, y: ACTION_HEIGHT + 0.05, z: z + aimZ * reach };
        batches.billboards.addHalo(muzzle, 0.3, PALETTE.shotHalo, recoil);
      }
    }
  }

  private figureAt({ setup: { board } }: PathguardState, cell: Cell): Figure {
    const key = cell.y * board.columns + cell.x;
    let figure = this.figures.get(key);
    if (!figure) {
      figure = {
        key,
        turret: new Turret(this.space, { x: cell.x, y: cell.y }, board.route),
        wanted: true,
        risen: 0,
      };
      this.figures.set(key, figure);
    }
    return figure;
  }
}

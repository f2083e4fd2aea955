import type { BoardSpace } from '../../../../stage/BoardSpace';
import { overshoot } from '../../../../stage/motion';
import { Turret } from '../../../../stage/Turret';
import type { Cell } from '../../../../sim/board';
import type { PathguardState } from '../../rules/PathguardState';
import type { Kit } from './Kit';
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

/** Towers rise, turn to their targets, kick when they fire, and sink when sold. */
export class Towers {
  private readonly figures = new Map<number, Figure>();

  constructor(
    private readonly kit: Kit,
    private readonly space: BoardSpace,
  ) {}

  clear(): void {
    this.figures.clear();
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

    let moved = false;
    for (const figure of this.figures.values()) {
      moved = figure.turret.update(seconds, speed) || moved || !figure.wanted || figure.risen < 1;
      figure.risen = Math.min(1, figure.risen + seconds / (figure.wanted ? RISE_SECONDS : -SINK_SECONDS));
      if (!figure.wanted && figure.risen <= 0) this.figures.delete(figure.key);
    }
    return moved;
  }

  draw(): void {
    const { kit, space } = this;
    for (const { turret, risen } of this.figures.values()) {
      const { cell, yaw, recoil } = turret;
      const x = space.x(cell.x);
      const z = space.z(cell.y);
      const height = Math.max(overshoot(risen), 0.02);
      const width = 0.6 + 0.4 * Math.min(1, risen * 2);
      const aimX = Math.sin(yaw);
      const aimZ = Math.cos(yaw);
      const back = 0.06 * recoil * recoil;
      kit.addShadow(x, 0, z, 0.72 * width);
      kit.towerBases.add(x, 0, z, width, height);
      kit.towerHeads.add(x - aimX * back, 0, z - aimZ * back, width, height, yaw);
      if (recoil > 0.4) {
        const reach = BARREL_LENGTH + 0.04;
        const muzzle = { x: x + aimX * reach, y: ACTION_HEIGHT + 0.05, z: z + aimZ * reach };
        kit.billboards.addHalo(muzzle, 0.3, PALETTE.shotHalo, recoil);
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

import type { BoardSpace } from '../../../../stage/BoardSpace';
import { approach, nearestTurn, overshoot } from '../../../../stage/motion';
import type { Cell } from '../../../../sim/board';
import type { PathguardState } from '../../rules/PathguardState';
import type { Kit } from './Kit';
import { BARREL_LENGTH } from './models';
import { PALETTE } from './palette';
import { ACTION_HEIGHT } from './space';

/** How the tower on one cell looks just now. None of it is in the rules. */
interface Figure {
  readonly cell: Cell;
  /** Whether a tower stands here or is about to. If not, the figure sinks and is dropped. */
  wanted: boolean;
  risen: number;
  yaw: number;
  aim: number;
  recoil: number;
}

const RISE_SECONDS = 0.32;
const SINK_SECONDS = 0.14;
const RECOIL_SECONDS = 0.16;
const TURN_RATE = 18;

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
    this.figureAt(state, cell).recoil = 1;
  }

  /** `seconds` of Infinity ends every animation. True if anything moved. */
  update(state: PathguardState, pending: Cell | undefined, seconds: number, speed: number): boolean {
    for (const figure of this.figures.values()) figure.wanted = false;
    if (pending) this.figureAt(state, pending).wanted = true;
    for (const tower of state.data.towers) {
      const figure = this.figureAt(state, tower);
      const target = state.targetOf(tower);
      figure.wanted = true;
      if (target)
        figure.aim = nearestTurn(this.space.yaw(target.x - tower.x, target.y - tower.y), figure.yaw);
    }

    let moved = false;
    for (const [key, figure] of this.figures) {
      moved ||= !figure.wanted || figure.risen < 1 || figure.recoil > 0 || figure.yaw !== figure.aim;
      figure.risen = Math.min(1, figure.risen + seconds / (figure.wanted ? RISE_SECONDS : -SINK_SECONDS));
      figure.recoil = Math.max(0, figure.recoil - seconds / RECOIL_SECONDS);
      figure.yaw = approach(figure.yaw, figure.aim, TURN_RATE * speed, seconds);
      if (!figure.wanted && figure.risen <= 0) this.figures.delete(key);
    }
    return moved;
  }

  draw(): void {
    const { kit, space } = this;
    for (const { cell, risen, yaw, recoil } of this.figures.values()) {
      const [x, z] = [space.x(cell.x), space.z(cell.y)];
      const height = Math.max(overshoot(risen), 0.02);
      const width = 0.6 + 0.4 * Math.min(1, risen * 2);
      const [aimX, aimZ] = [Math.sin(yaw), Math.cos(yaw)];
      const back = 0.06 * recoil * recoil;
      kit.addShadow(x, 0, z, 0.72 * width);
      kit.towerBases.add(x, 0, z, width, height);
      kit.towerHeads.add(x - aimX * back, 0, z - aimZ * back, width, height, yaw);
      if (recoil > 0.4) {
        const reach = BARREL_LENGTH + 0.04;
        kit.addHalo(x + aimX * reach, ACTION_HEIGHT + 0.05, z + aimZ * reach, 0.3, PALETTE.shotHalo, recoil);
      }
    }
  }

  private figureAt({ setup: { board } }: PathguardState, cell: Cell): Figure {
    const key = cell.y * board.columns + cell.x;
    let figure = this.figures.get(key);
    if (!figure) {
      // A new tower watches the nearest stretch of the path.
      const gap = ({ x, y }: Cell): number => Math.hypot(x - cell.x, y - cell.y);
      const post = board.route.reduce((best, tile) => (gap(tile) < gap(best) ? tile : best));
      const yaw = this.space.yaw(post.x - cell.x, post.y - cell.y);
      figure = { cell, wanted: true, risen: 0, yaw, aim: yaw, recoil: 0 };
      this.figures.set(key, figure);
    }
    return figure;
  }
}

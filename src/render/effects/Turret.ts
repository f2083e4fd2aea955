import type { Cell } from '../../sim/geometry/board';
import { distanceSquared, type Point } from '../../sim/geometry/Route';
import type { BoardSpace } from '../BoardSpace';
import { approach, nearestTurn } from '../motion';

const RECOIL_SECONDS = 0.17;
const TURN_RATE = 19;
/** Ticks between target searches. A search scans every enemy, and the head's easing hides the delay. */
const LOOK_TICKS = 6;

/** Animates a tower's head, which turns to its target and recoils when it fires. It does not affect the rules. */
export class Turret {
  yaw: number;
  /** 1 as it fires, falling to 0. */
  recoil = 0;
  private aim: number;
  private lookedTick = -Infinity;

  /** A new turret faces the nearest cell of the route. */
  constructor(
    private readonly space: BoardSpace,
    readonly cell: Cell,
    route: readonly Cell[],
  ) {
    const gap = (tile: Cell): number => distanceSquared(tile, cell);
    this.yaw = this.aim = this.yawTo(route.reduce((best, tile) => (gap(tile) < gap(best) ? tile : best)));
  }

  /** Whether it is time to call `look` again. */
  isDue(tick: number): boolean {
    return Math.abs(tick - this.lookedTick) >= LOOK_TICKS;
  }

  look(tick: number, target: Readonly<Point> | undefined): void {
    this.lookedTick = tick;
    if (target) this.aim = nearestTurn(this.yawTo(target), this.yaw);
  }

  /** Starts the recoil and snaps the head to the target, so that no shot leaves the barrel sideways. */
  kick(target: Readonly<Point> | undefined): void {
    this.recoil = 1;
    if (target) this.yaw = this.aim = this.yawTo(target);
  }

  /** Returns true if the head moved. `speed` is the game speed multiplier. */
  update(seconds: number, speed: number): boolean {
    if (this.recoil === 0 && this.yaw === this.aim) return false;
    this.recoil = Math.max(0, this.recoil - seconds / RECOIL_SECONDS);
    this.yaw = approach(this.yaw, this.aim, TURN_RATE * speed, seconds);
    return true;
  }

  private yawTo({ x, y }: Readonly<Point>): number {
    return this.space.yaw(x - this.cell.x, y - this.cell.y);
  }
}

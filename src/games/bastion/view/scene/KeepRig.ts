import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { approach, clamp, nearestTurn } from '../../../../render/motion';
import type { Point } from '../../../../sim/geometry/Route';
import type { Batches } from './Batches';
import { PALETTE } from './palette';

const TURN = 2 * Math.PI;

/** The moving parts of any keep: its blades, bows, fires and barrier. */
export class KeepRig {
  protected yaw = Math.PI;
  /** From 0 to 1, as it collapses. */
  protected fallen = 0;
  private aim = Math.PI;
  private spin = 0;
  private spinGoal = 0;
  private recoil = 0;
  private hurt = 0;

  constructor(protected readonly batches: Batches) {}

  react(type: 'swung' | 'loosed' | 'struck'): void {
    if (type === 'swung') this.spinGoal += TURN / 2;
    else if (type === 'loosed') this.recoil = 1;
    else this.hurt = 1;
  }

  /** True if anything moved. */
  update(target: Readonly<Point> | undefined, isLost: boolean, seconds: number): boolean {
    const before = this.yaw + this.spin + this.recoil + this.hurt + this.fallen;
    if (target) this.aim = nearestTurn(Math.atan2(target.x, target.y), this.yaw);
    this.yaw = approach(this.yaw, this.aim, 16, seconds);
    this.spin = approach(this.spin, this.spinGoal, 9, seconds);
    this.recoil = approach(this.recoil, 0, 14, seconds);
    this.hurt = approach(this.hurt, 0, 12, seconds);
    this.fallen = isLost ? approach(this.fallen, 1, 2.5, seconds) : 0;
    return before !== this.yaw + this.spin + this.recoil + this.hurt + this.fallen;
  }

  protected get stoneTint(): Color3 {
    return PALETTE.white.scale(1 - 0.5 * this.fallen).addInPlace(PALETTE.blood.scale(0.35 * this.hurt));
  }

  protected drawBlades(arms: number, reach: number, steel: Color3, tick: number): void {
    const { blades, rings } = this.batches;
    for (let arm = 0; arm < arms; arm++)
      blades.add(0, 0.4, 0, reach, 1.5, this.spin + tick / 150 + (arm * TURN) / arms).tint(steel);
    rings.add(0, 0.3, 0, reach).tint(PALETTE.flame, 0.06 + 0.5 * clamp(this.spinGoal - this.spin, 0, 1));
  }

  protected drawBows(bows: number, roofHeight: number, size: number): void {
    const back = 0.15 * this.recoil;
    for (let bow = 0; bow < bows; bow++) {
      const yaw = this.yaw + (bow - (bows - 1) / 2) * 0.5;
      this.batches.ballistas.add(
        -Math.sin(yaw) * back,
        roofHeight + bow * 0.2,
        -Math.cos(yaw) * back,
        size,
        1,
        yaw,
      );
    }
  }

  protected drawBarrier(barrier: number, radius: number, height: number): void {
    if (barrier <= 0) return;
    const { dome, rings } = this.batches;
    dome
      .add(0, 0.3, 0, radius, height)
      .tint(PALETTE.barrier, 0.2 + 0.001 * Math.min(100, barrier) + 0.1 * this.hurt);
    rings.add(0, 0.32, 0, radius).tint(PALETTE.barrier, 1);
  }

  /** The more damaged the keep is, the more fires it shows. `harm` runs from 0 to 1. */
  protected drawFires(harm: number, tick: number, radius: number, height: number): void {
    for (let fire = 0; fire < Math.floor(harm * 5); fire++) {
      for (const lag of [0, 0.33, 0.66]) {
        const age = (tick / 45 + lag + fire * 0.37) % 1;
        const angle = fire * 2.4 + 2.5;
        const at = { x: radius * Math.sin(angle), y: height + age * 0.7, z: radius * Math.cos(angle) };
        this.batches.billboards.addHalo(at, 0.42 * (1 - age * 0.6), PALETTE.ember, 1 - age);
      }
    }
  }
}

import type { Point3 } from '../../../../render/camera/framing';
import { approach, clamp, nearestTurn } from '../../../../render/motion';
import type { BastionState } from '../../rules/BastionState';
import type { Missile } from '../../rules/model';
import type { Stat } from '../../rules/tuning';
import type { Batches } from './Batches';
import { ROOF_HEIGHT } from './keepModels';
import { PALETTE } from './palette';

const TURN = 2 * Math.PI;
const CHEST_HEIGHT = 0.45;

/** Draws the tower and its shots. Each boost is visible: more blades and bows, spikes, fire, embers or a barrier. */
export class Keep {
  private yaw = Math.PI;
  private aim = Math.PI;
  private spin = 0;
  private spinGoal = 0;
  private recoil = 0;
  private hurt = 0;
  private fallen = 0;

  constructor(private readonly batches: Batches) {}

  react(type: 'swung' | 'loosed' | 'struck'): void {
    if (type === 'swung') this.spinGoal += TURN / 2;
    else if (type === 'loosed') this.recoil = 1;
    else this.hurt = 1;
  }

  /** True if anything moved. */
  update(state: BastionState, seconds: number): boolean {
    const before = this.yaw + this.spin + this.recoil + this.hurt + this.fallen;
    const { target } = state;
    if (target) this.aim = nearestTurn(Math.atan2(target.x, target.y), this.yaw);
    this.yaw = approach(this.yaw, this.aim, 16, seconds);
    this.spin = approach(this.spin, this.spinGoal, 9, seconds);
    this.recoil = approach(this.recoil, 0, 14, seconds);
    this.hurt = approach(this.hurt, 0, 12, seconds);
    this.fallen = state.data.outcome === 'lost' ? approach(this.fallen, 1, 2.5, seconds) : 0;
    return before !== this.yaw + this.spin + this.recoil + this.hurt + this.fallen;
  }

  draw(state: BastionState, tick: number): void {
    const { batches } = this;
    const { data, setup } = state;
    const { radius, meleeReach, health } = setup.tuning.tower;
    const gain = (stat: Stat): number => {
      const { base, max } = setup.tuning.stats[stat];
      return (state.stat(stat) - base) / (max - base || 1);
    };
    const height = 1 - 0.75 * this.fallen;
    batches.blots.add(0.35, 0.02, 0.15, radius * 2).tint(PALETTE.shadow, 0.75);
    batches.keep
      .add(0, 0, 0, radius, height)
      .tint(PALETTE.white.scale(1 - 0.5 * this.fallen).addInPlace(PALETTE.blood.scale(0.35 * this.hurt)));
    this.drawFires(1 - data.health / health, tick, height);
    if (this.fallen > 0) return;

    const arms = 2 + Math.ceil(gain('meleeRate') * 5);
    const steel = PALETTE.white
      .add(PALETTE.gold.scale(gain('sharpness')))
      .subtractInPlace(PALETTE.ward.scale(0.8 * gain('meleeDamage') ** 0.5));
    for (let arm = 0; arm < arms; arm++) {
      batches.blades
        .add(0, 0.4, 0, meleeReach, 1.5, this.spin + tick / 150 + (arm * TURN) / arms)
        .tint(steel);
    }
    if (gain('sharpness') > 0)
      batches.pools.add(0, 0.05, 0, meleeReach * 1.6).tint(PALETTE.gold, 0.25 + 0.6 * gain('sharpness'));
    const whirl = clamp(this.spinGoal - this.spin, 0, 1);
    batches.rings.add(0, 0.3, 0, meleeReach).tint(PALETTE.flame, 0.06 + 0.5 * whirl);
    batches.rings.add(0, 0.05, 0, setup.tuning.tower.bowshot).tint(PALETTE.flame, 0.11);
    const spikes = gain('thorns') > 0 ? 8 + Math.round(gain('thorns') * 16) : 0;
    for (let spike = 0; spike < spikes; spike++)
      batches.spikes.add(0, 0, 0, radius, 1, (spike * TURN) / spikes);

    const bows = Math.min(6, Math.floor(state.stat('arrows')));
    for (let bow = 0; bow < bows; bow++) {
      const back = 0.15 * this.recoil;
      const yaw = this.yaw + (bow - (bows - 1) / 2) * 0.5;
      batches.ballistas.add(
        -Math.sin(yaw) * back,
        ROOF_HEIGHT + bow * 0.2,
        -Math.cos(yaw) * back,
        1 + 0.45 * gain('rangedRate'),
        1,
        yaw,
      );
    }
    const muzzle = { x: Math.sin(this.yaw) * 0.7, y: ROOF_HEIGHT + 0.4, z: Math.cos(this.yaw) * 0.7 };
    if (gain('fireRadius') > 0) batches.billboards.addHalo(muzzle, 0.55, PALETTE.ember, 0.9);
    const embers = Math.ceil(gain('power') * 10) + Math.ceil(gain('energyRate') * 5);
    for (let ember = 0; ember < embers; ember++) {
      const angle = tick / 40 + (ember * TURN) / embers;
      const at = { x: 1.3 * Math.sin(angle), y: 1.9 + 0.12 * Math.sin(angle * 3), z: 1.3 * Math.cos(angle) };
      batches.billboards.addHalo(at, 0.18, ember < gain('power') * 10 ? PALETTE.magic : PALETTE.flame, 1);
    }
    if (data.barrier > 0)
      batches.dome
        .add(0, 0.3, 0, radius * 1.45, 2.1)
        .tint(PALETTE.barrier, 0.2 + 0.001 * Math.min(100, data.barrier) + 0.1 * this.hurt);
    if (data.barrier > 0) batches.rings.add(0, 0.32, 0, radius * 1.45).tint(PALETTE.barrier, 1);
    this.drawMissiles(state, tick, gain('fireRadius') > 0);
  }

  /** The more damaged the keep is, the more fires it shows. */
  private drawFires(harm: number, tick: number, height: number): void {
    for (let fire = 0; fire < Math.floor(harm * 5); fire++) {
      for (const lag of [0, 0.33, 0.66]) {
        const age = (tick / 45 + lag + fire * 0.37) % 1;
        const at = {
          x: 0.8 * Math.sin(fire * 2.4 + 2.5),
          y: 1.7 * height + age * 0.7,
          z: 0.8 * Math.cos(fire * 2.4 + 2.5),
        };
        this.batches.billboards.addHalo(at, 0.42 * (1 - age * 0.6), PALETTE.ember, 1 - age);
      }
    }
  }

  private drawMissiles({ data }: BastionState, tick: number, burning: boolean): void {
    const { batches } = this;
    const flight = ({ firedTick, landsTick }: Missile): number =>
      clamp((tick - firedTick) / (landsTick - firedTick), 0, 1);
    /** `out` is 0 at the roof and 1 at the enemy. */
    const along = (far: { x: number; y: number }, out: number): Point3 => ({
      x: far.x * out,
      y: (ROOF_HEIGHT + 0.3) * (1 - out) + CHEST_HEIGHT * out + 1.6 * out * (1 - out),
      z: far.y * out,
    });
    for (const arrow of data.arrows) {
      const far = data.enemies.find(({ id }) => id === arrow.targetId) ?? arrow.far;
      const [nose, tail] = [along(far, flight(arrow)), along(far, flight(arrow) - 0.22)];
      const cells = Math.hypot(far.x, far.y);
      const heading = { x: far.x / cells, z: far.y / cells };
      batches.arrows.addTilted(nose, 1.2, heading, Math.atan2(tail.y - nose.y, 0.22 * cells));
      batches.billboards.addBeam(
        tail,
        nose,
        burning ? 0.14 : 0.05,
        burning ? PALETTE.ember : PALETTE.flame,
        0.7,
      );
    }
    for (const bolt of data.bolts) {
      const out = 1 - 0.8 * flight(bolt);
      batches.billboards.addBeam(
        along(bolt.far, Math.min(1, out + 0.15)),
        along(bolt.far, out),
        0.09,
        PALETTE.archer,
        1,
      );
      batches.billboards.addHalo(along(bolt.far, out), 0.24, PALETTE.archer, 1);
    }
  }
}

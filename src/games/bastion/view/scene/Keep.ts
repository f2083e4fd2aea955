import type { Point3 } from '../../../../render/camera/framing';
import type { InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import { clamp } from '../../../../render/motion';
import type { BastionState } from '../../rules/BastionState';
import type { Missile } from '../../rules/model';
import type { Stat } from '../../rules/tuning';
import type { Batches } from './Batches';
import { keep, ROOF_HEIGHT, spike } from './keepModels';
import { KeepRig } from './KeepRig';
import { PALETTE } from './palette';

const TURN = 2 * Math.PI;
const CHEST_HEIGHT = 0.45;

/** Draws the tower and its shots. Each boost is visible: more blades and bows, spikes, fire, embers or a barrier. */
export class Keep extends KeepRig {
  readonly walls: InstanceBatch;
  private readonly spikes: InstanceBatch;

  constructor(batches: Batches) {
    super(batches);
    this.walls = batches.addModel('keep', 'masonry', keep);
    this.spikes = batches.addModel('spikes', 'bright', () => [spike()]);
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
    this.walls.add(0, 0, 0, radius, height).tint(this.stoneTint);
    this.drawFires(1 - data.health / health, tick, 0.8, 1.7 * height);
    if (this.fallen > 0) return;

    const arms = 2 + Math.ceil(gain('meleeRate') * 5);
    const steel = PALETTE.white
      .add(PALETTE.gold.scale(gain('sharpness')))
      .subtractInPlace(PALETTE.ward.scale(0.8 * gain('meleeDamage') ** 0.5));
    this.drawBlades(arms, meleeReach, steel, tick);
    if (gain('sharpness') > 0)
      batches.pools.add(0, 0.05, 0, meleeReach * 1.6).tint(PALETTE.gold, 0.25 + 0.6 * gain('sharpness'));
    batches.rings.add(0, 0.05, 0, setup.tuning.tower.bowshot).tint(PALETTE.flame, 0.11);
    const spikes = gain('thorns') > 0 ? 8 + Math.round(gain('thorns') * 16) : 0;
    for (let index = 0; index < spikes; index++) this.spikes.add(0, 0, 0, radius, 1, (index * TURN) / spikes);

    this.drawBows(Math.min(6, Math.floor(state.stat('arrows'))), ROOF_HEIGHT, 1 + 0.45 * gain('rangedRate'));
    const muzzle = { x: Math.sin(this.yaw) * 0.7, y: ROOF_HEIGHT + 0.4, z: Math.cos(this.yaw) * 0.7 };
    if (gain('fireRadius') > 0) batches.billboards.addHalo(muzzle, 0.55, PALETTE.ember, 0.9);
    const embers = Math.ceil(gain('power') * 10) + Math.ceil(gain('energyRate') * 5);
    for (let ember = 0; ember < embers; ember++) {
      const angle = tick / 40 + (ember * TURN) / embers;
      const at = { x: 1.3 * Math.sin(angle), y: 1.9 + 0.12 * Math.sin(angle * 3), z: 1.3 * Math.cos(angle) };
      batches.billboards.addHalo(at, 0.18, ember < gain('power') * 10 ? PALETTE.magic : PALETTE.flame, 1);
    }
    this.drawBarrier(data.barrier, radius * 1.45, 2.1);
    this.drawMissiles(state, tick, gain('fireRadius') > 0);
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

import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { InstanceBatch } from '../../../../../render/instancing/InstanceBatch';
import { around, box, put, rod } from '../../../../../render/shapes';
import { byKind } from '../../../../../sim/state/byKind';
import { structureAt } from '../../../rules/long/fight/building';
import type { LongState } from '../../../rules/long/LongState';
import { KEEP_LOOKS, type KeepLook } from '../../../rules/long/looks';
import { ALL_SECTORS, pointIn } from '../../../rules/long/sectors';
import type { Batches } from '../../scene/Batches';
import { keep, ROOF_HEIGHT } from '../../scene/keepModels';
import { KeepRig } from '../../scene/KeepRig';
import { hex, PALETTE } from '../../scene/palette';
import { yawOf } from './Structures';

const { gold, ember, white } = PALETTE;

/** A tower of radius 1. The keep, its upper storeys and its turrets are all this one model. */
const TOWERS: Record<KeepLook, () => VertexData[]> = {
  greywall: () => [
    ...keep({ stone: hex('#c9c6c2'), oldStone: hex('#8e8a8c'), banner: PALETTE.banner }),
    ...around(
      6,
      () => put(box([0.24, 1.1, 0.3], hex('#a9a5a3'), 1, 0.04), [0, 0.5, 0.9], 0, -0.14),
      Math.PI / 6,
    ),
  ],
  highwatch: () => [
    ...keep({ stone: hex('#f0e2c0'), oldStone: hex('#b89a6a'), banner: hex('#3f8f3a') }),
    put(rod([1.12, 0.9], 0.2, hex('#4f9a45'), 1, 3), [0, 1.2, 0]),
  ],
  emberhold: () => [
    ...keep({ stone: hex('#d08a68'), oldStone: hex('#8a5040'), banner: hex('#ff8a1e') }),
    ...around(8, () => put(box([0.16, 0.34, 0.08], ember.scale(3)), [0, 0.5, 0.88])),
    put(rod([0.98, 0.9], 0.1, hex('#3a2a2c'), 1, 4), [0, 1.3, 0]),
  ],
};

/** The relics that each upper storey needs, its share of the keep's radius, and its share of the height. */
const STOREYS = [
  { relics: 2, width: 0.62, height: 0.32 },
  { relics: 5, width: 0.4, height: 0.25 },
];
const GLINT_SECONDS = 0.5;

/** It gains a turret for each sector with a structure, a crest for each relic, and storeys as the relics mount up. */
export class Keep extends KeepRig {
  readonly towers: Record<KeepLook, InstanceBatch>;
  /** Where arrows leave from. */
  roofHeight = ROOF_HEIGHT;
  private readonly crests: InstanceBatch;
  /** The relics that have just acted, and for how much longer each shines. */
  private readonly glints = new Map<string, number>();

  constructor(batches: Batches) {
    super(batches);
    this.towers = byKind(KEEP_LOOKS, (look) =>
      batches.addModel(`${look} towers`, 'masonry', () => TOWERS[look]()),
    );
    this.crests = batches.addModel('crests', 'bright', () => [
      put(box([0.24, 0.24, 0.06], gold), [0, 0, 0], 0, 0, Math.PI / 4),
      put(box([0.11, 0.11, 0.09], PALETTE.ward), [0, 0, 0], 0, 0, Math.PI / 4),
    ]);
  }

  glint(source: string): void {
    this.glints.set(source, GLINT_SECONDS);
  }

  /** True if any was shining. */
  fadeGlints(seconds: number): boolean {
    const any = this.glints.size > 0;
    for (const [source, left] of this.glints) {
      if (left > seconds) this.glints.set(source, left - seconds);
      else this.glints.delete(source);
    }
    return any;
  }

  draw({ data, setup }: LongState, tick: number): void {
    const { batches, stoneTint } = this;
    const { radius, bladeReach, bowshot } = setup.tuning.keep;
    const towers = this.towers[setup.keep];
    const standing = 1 - 0.75 * this.fallen;
    batches.blots.add(0.4, 0.02, 0.2, radius * 2).tint(PALETTE.shadow, 0.75);
    towers.add(0, 0, 0, radius, standing).tint(stoneTint);
    this.drawFires(1 - data.health / data.maxHealth, tick, 0.8 * radius, 1.7 * standing);
    if (this.fallen > 0) return;

    let [roof, top] = [ROOF_HEIGHT, 1];
    for (const { relics, width, height } of STOREYS) {
      if (data.relics.length < relics) break;
      towers.add(0, roof, 0, radius * width, height, relics).tint(stoneTint);
      [roof, top] = [roof + ROOF_HEIGHT * height, width];
    }
    this.roofHeight = roof;
    for (const sector of ALL_SECTORS) {
      const count =
        Number(!!structureAt(data, sector, 'building')) + Number(!!structureAt(data, sector, 'trap'));
      const { x, y: z } = pointIn(sector, radius * 0.86);
      if (count > 0) towers.add(x, 0, z, 0.36, 0.6 + 0.3 * count, yawOf(sector)).tint(stoneTint);
    }
    for (const [index, relic] of data.relics.entries()) {
      // From the side that faces the camera, outward.
      const yaw = Math.PI + Math.ceil(index / 2) * (index % 2 ? 0.36 : -0.36);
      const at = { x: radius * Math.sin(yaw), y: 1.62, z: radius * Math.cos(yaw) };
      this.crests.add(at.x, at.y, at.z, 1, 1, yaw);
      batches.billboards.addHalo(at, 0.5, gold, 0.15 + (this.glints.get(relic) ?? 0) / GLINT_SECONDS);
    }

    const { arrowRate, arrowDamage, bladeDamage, power } = data.boosts;
    this.drawBlades(bladeDamage > 0 ? 5 : 3, bladeReach, bladeDamage > 0 ? white.add(gold) : white, tick);
    this.drawBows(
      Math.min(4, 1 + Math.ceil(Math.max(0, arrowRate))),
      roof,
      (0.6 + 0.7 * top) * (arrowDamage > 0 ? 1.25 : 1),
    );
    if (power > 0)
      batches.pools.add(0, 0.05, 0, bladeReach * 1.5).tint(ember, Math.min(0.8, 0.2 + power / 2));
    batches.rings.add(0, 0.05, 0, bowshot).tint(PALETTE.flame, 0.09);
    this.drawBarrier(data.barrier, radius * 1.35, roof + 0.7);
  }
}

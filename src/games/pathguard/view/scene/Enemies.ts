import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { BoardSpace } from '../../../../render/BoardSpace';
import { Trail } from '../../../../render/effects/Trail';
import { clamp, overshoot } from '../../../../render/motion';
import { toTicks } from '../../../../sim/state/ticks';
import type { PathguardState } from '../../rules/PathguardState';
import { planWave, typeOf } from '../../rules/waves';
import type { Batches } from './Batches';
import { ENEMY_RADIUS } from './models';
import { PALETTE } from './palette';
import { PATH_HEIGHT } from './space';

const FLASH_TICKS = toTicks(0.1);
/** Without a minimum gap, flashes would merge under heavy fire and a gold enemy would stay red. */
const TICKS_BETWEEN_FLASHES = toTicks(0.3);
const HOPS_PER_CELL = 1.5;
const VETERAN_WAVE = 30;

/** Enemies hop out of one marker, along the path and into the other, flash red when hit, and shrink as they weaken. */
export class Enemies {
  private readonly lastHitTick = new Map<number, number>();
  private readonly gold = new Color3();
  private readonly color = new Color3();
  private readonly at = { x: 0, y: 0, z: 0 };
  private readonly trail: Trail;

  constructor(
    private readonly batches: Batches,
    space: BoardSpace,
  ) {
    this.trail = new Trail(space);
  }

  clear(): void {
    this.lastHitTick.clear();
  }

  flash(enemyId: number, tick: number): void {
    if (tick - (this.lastHitTick.get(enemyId) ?? -Infinity) >= TICKS_BETWEEN_FLASHES)
      this.lastHitTick.set(enemyId, tick);
  }

  forget(enemyId: number): void {
    this.lastHitTick.delete(enemyId);
  }

  draw({ data, route, setup }: PathguardState, blend: number, reducedMotion: boolean): void {
    const { batches, at } = this;
    const { hitPoints } = planWave(setup.tuning, data.wave);
    // Enemies in later waves are larger and a deeper gold.
    const rank = Math.min(1, (data.wave - 1) / VETERAN_WAVE);
    const full = 0.88 + 0.24 * rank;
    Color3.LerpToRef(PALETTE.enemy, PALETTE.veteran, rank, this.gold);
    for (const enemy of data.enemies) {
      const distance = Math.max(0, enemy.distance - enemy.cellsPerTick * (1 - blend));
      const heading = this.trail.locate(route, distance, at);

      const fromMarker = Math.min(distance, route.length - distance);
      const { toughness } = typeOf(setup.tuning, enemy);
      const bulk = toughness === 1 ? 1 : clamp(Math.cbrt(toughness), 0.7, 1.5);
      const worn = full * bulk * (0.72 + 0.28 * Math.min(1, enemy.hitPoints / (hitPoints * toughness)));
      const size = fromMarker > 0.45 ? worn : worn * (0.45 + 0.55 * overshoot(fromMarker / 0.45));
      // Neighbours hop out of step, so that a queue does not look like one chain.
      const strides = distance * HOPS_PER_CELL + enemy.id * 0.38;
      const stride = strides - Math.floor(strides);
      const hop = reducedMotion ? 0.4 : 4 * stride * (1 - stride);
      const height = size * (0.9 + 0.16 * hop);
      const onMarker = fromMarker > 0.62 ? 0 : Math.min(0.2, 0.8 * (0.62 - fromMarker));
      at.y = PATH_HEIGHT + ENEMY_RADIUS * height + 0.15 * hop + onMarker;

      const hitTick = this.lastHitTick.get(enemy.id);
      const flash = hitTick === undefined ? 0 : clamp(2 * (1 - (data.tick - hitTick) / FLASH_TICKS), 0, 1);
      if (flash > 0) Color3.LerpToRef(this.gold, PALETTE.hitFlash, flash, this.color);
      batches.enemies
        .addFacing(at, size * (1.04 - 0.06 * hop + 0.1 * flash), height, heading)
        .tint(flash > 0 ? this.color : this.gold);
      batches.addShadow(at.x, PATH_HEIGHT, at.z, 0.42 * size);
    }
  }
}

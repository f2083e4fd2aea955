import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { BoardSpace } from '../../../../render/BoardSpace';
import { Trail } from '../../../../render/effects/Trail';
import { overshoot } from '../../../../render/motion';
import type { Enemy } from '../../rules/model';
import type { NeonState } from '../../rules/NeonState';
import { enemyType } from '../../rules/tuning';
import type { Batches } from './Batches';
import { ENEMY_MODELS } from './enemyModels';
import { ENEMY_COLORS, PALETTE } from './palette';

const FLASH_TICKS = 3;
const CROWD = 14;
/** Across the road, in an order that keeps each enemy of a queue clear of the one before it. */
const LANES = [-1, 0.33, -0.33, 1];

/** Enemies, with their shields and bars. They flash when hit, and are edged with blue frost while slowed. */
export class Enemies {
  private readonly at = { x: 0, y: 0, z: 0 };
  private readonly tail = { x: 0, y: 0, z: 0 };
  /** As the `enemy` shader reads an instance's colour. */
  private readonly state = Color3.Black();
  private readonly trail: Trail;

  constructor(
    private readonly batches: Batches,
    space: BoardSpace,
  ) {
    this.trail = new Trail(space);
  }

  draw({ data, route, setup }: NeonState, blend: number, reducedMotion: boolean): void {
    const { batches, trail, at, tail, state } = this;
    // In a crowd, only bosses and badly hurt enemies get health bars. Otherwise the bars would hide the enemies.
    const crowded = data.enemies.length > CROWD;
    for (const enemy of data.enemies) {
      const { look, boss } = enemyType(setup.tuning, enemy.kind);
      const { height, radius, spread, bob, throb } = ENEMY_MODELS[look];
      const distance = Math.max(0, enemy.distance - enemy.cellsPerTick * (1 - blend));
      const heading = trail.locate(route, distance, at);
      const lane = spread * (LANES[enemy.id % LANES.length] as number);
      at.x += heading.z * lane;
      at.z -= heading.x * lane;
      const beat = Math.sin(distance * 5 + enemy.id);
      const size = 0.3 + 0.7 * overshoot(Math.min(distance, route.length - distance) / 0.5);
      at.y = tail.y = height + bob * beat;

      const hull = batches.enemies[look].addFacing(
        at,
        size * (1 + throb * beat),
        size * (1 - throb * beat),
        heading,
      );
      // Bosses do not flash: they are hit so often that their own colour would never show.
      const flashing = !reducedMotion && !boss && data.tick - enemy.hitTick < FLASH_TICKS;
      state.r = Number(flashing && enemy.shield === 0);
      state.b = Number(enemy.slow > 0);
      hull.tint(state);
      const color = ENEMY_COLORS[look];
      if (enemy.slow > 0) batches.pools.add(at.x, 0.03, at.z, radius * 1.9 * size).tint(PALETTE.frost, 0.6);
      if (enemy.shield > 0) {
        const strength = 0.2 + (0.35 * enemy.shield) / enemy.fullShield + (flashing ? 0.2 : 0);
        batches.shields.add(at.x, at.y, at.z, radius * size).tint(color, strength);
      }
      if (look === 'speedster') {
        tail.x = at.x - heading.x * 0.7;
        tail.z = at.z - heading.z * 0.7;
        batches.billboards.addBeam(at, tail, 0.09, color, 0.5);
      }
      if (!crowded || boss || enemy.health < 0.7 * enemy.fullHealth) this.drawGauges(enemy, radius, boss);
    }
  }

  /** Undamaged enemies other than bosses get no bars, which keeps a swarm readable. */
  private drawGauges(
    { health, fullHealth, shield, fullShield }: Readonly<Enemy>,
    radius: number,
    boss: boolean,
  ): void {
    if (!boss && health === fullHealth && shield === fullShield) return;
    const { batches, at } = this;
    const share = health / fullHealth;
    at.y += radius + 0.22;
    batches.billboards.addGauge(
      at,
      radius * (boss ? 1.4 : 1),
      share,
      boss || share <= 0.25 ? PALETTE.invalid : share > 0.5 ? PALETTE.valid : PALETTE.gold,
    );
    at.y += 0.17;
    if (fullShield > 0) batches.billboards.addGauge(at, radius, shield / fullShield, PALETTE.cyan);
  }
}

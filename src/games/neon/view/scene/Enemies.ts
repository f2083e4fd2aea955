import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { BoardSpace } from '../../../../render/BoardSpace';
import { Trail } from '../../../../render/effects/Trail';
import type { InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import { clamp, overshoot } from '../../../../render/motion';
import { distanceSquared, type Route } from '../../../../sim/geometry/Route';
import { has, isHeld } from '../../rules/mission/status';
import type { Enemy } from '../../rules/model';
import type { NeonState } from '../../rules/NeonState';
import { ENEMY_LOOKS, enemyType, type EnemyLook } from '../../rules/tuning';
import type { Batches } from './Batches';
import { ENEMY_MODELS } from './models/enemyModels';
import { ENEMY_COLORS, PALETTE, TOWER_COLORS } from './palette';

const FLASH_TICKS = 3;
const CROWD = 14;
/** Within this distance of the one before it, an enemy is in a pack, and is drawn smaller and plainer. */
const PACK_CELLS = 0.5;
const BAR_GAP_CELLS = 0.8;
/** Across the road, in an order that keeps each enemy of a queue clear of the one before it. */
const LANES = [-1, 0.33, -0.33, 1];

/** All that drawing needs of a look, so that each enemy takes one lookup. */
interface Kind extends Record<'height' | 'radius' | 'spread' | 'bob' | 'throb', number> {
  readonly color: Color3;
  readonly hulls: InstanceBatch;
}

/** Enemies, with their shields and bars. They flash when hit, and are edged with blue frost while slowed. */
export class Enemies {
  private readonly at = { x: 0, y: 0, z: 0 };
  private readonly tail = { x: 0, y: 0, z: 0 };
  /** As the `enemy` shader reads an instance's colour. */
  private readonly state = Color3.Black();
  private readonly kinds = new Map<EnemyLook, Kind>();
  private readonly trails = new WeakMap<Route, Trail>();

  constructor(
    private readonly batches: Batches,
    private readonly space: BoardSpace,
  ) {
    for (const look of ENEMY_LOOKS) {
      const { height, radius, spread, bob, throb } = ENEMY_MODELS[look];
      this.kinds.set(look, {
        height,
        radius,
        spread,
        bob,
        throb,
        color: ENEMY_COLORS[look],
        hulls: batches.enemies[look],
      });
    }
  }

  draw({ data, ways, setup }: NeonState, blend: number, reducedMotion: boolean): void {
    const { batches, at, tail, state } = this;
    // In a crowd, only bosses and some badly hurt enemies get health bars. Otherwise the bars would hide the enemies.
    const crowded = data.enemies.length > CROWD;
    let lastBar: Readonly<Enemy> | undefined;
    const { enemies, tick } = data;
    let [lastRoute, trail]: [Route?, Trail?] = [];
    for (let index = 0; index < enemies.length; index++) {
      const enemy = enemies[index] as Enemy;
      const { look, boss, attack } = enemyType(setup.tuning, enemy.kind);
      const { height, radius, spread, bob, throb, color, hulls } = this.kinds.get(look) as Kind;
      const distance = Math.max(0, enemy.distance - enemy.cellsPerTick * (1 - blend));
      const { route } = ways.get(enemy.way);
      if (!trail || route !== lastRoute) trail = this.trailOf((lastRoute = route));
      const heading = trail.locate(route, distance, at);
      const neighbour = enemies[index === 0 ? 1 : index - 1];
      // It eases in with nearness, so that nothing pops.
      const packed =
        boss || !neighbour
          ? 0
          : clamp(2 - (2 * Math.sqrt(distanceSquared(enemy, neighbour))) / PACK_CELLS, 0, 1);
      const lane =
        (spread + (0.33 - Math.min(spread, 0.33)) * packed * 0.8) *
        (LANES[enemy.id % LANES.length] as number);
      at.x += heading.z * lane;
      at.z -= heading.x * lane;
      const beat = Math.sin(distance * 5 + enemy.id);
      const grown = 0.3 + 0.7 * overshoot(Math.min(distance, route.length - distance) / 0.5);
      const size = grown * (attack ? 1.3 : 1 - 0.22 * packed);
      at.y = tail.y = height * (attack ? 1.3 : 1) + bob * beat;

      const hull = hulls.addFacing(at, size * (1 + throb * beat), size * (1 - throb * beat), heading);
      // Bosses do not flash: they are hit so often that their own colour would never show.
      const flashing = !reducedMotion && !boss && tick - enemy.hitTick < FLASH_TICKS;
      state.r = Number(flashing && enemy.shield === 0);
      state.g = enemy.status?.inTunnel ? 1 : enemy.status?.hidden ? 0.5 : 0;
      state.b = has(enemy, 'frozen', tick) ? 1.6 : Number(enemy.slow > 0);
      hull.tint(state, has(enemy, 'brittle', tick) ? 0 : 1);
      if (enemy.status) this.drawAilments(enemy, radius, tick);
      if (enemy.slow > 0)
        batches.pools.add(at.x, 0.03, at.z, radius * 1.9 * size).tint(PALETTE.frost, 0.6 - 0.35 * packed);
      if (enemy.shield > 0) {
        const strength = 0.2 + (0.35 * enemy.shield) / enemy.fullShield + (flashing ? 0.2 : 0);
        batches.shields.add(at.x, at.y, at.z, radius * size).tint(color, strength * (1 - 0.6 * packed));
      }
      if (look === 'glider') batches.pools.add(at.x, 0.03, at.z, 0.3).tint(color, 0.35);
      if (look === 'speedster' && !isHeld(enemy, tick)) {
        tail.x = at.x - heading.x * 0.7;
        tail.z = at.z - heading.z * 0.7;
        batches.billboards.addBeam(at, tail, 0.09, color, 0.5);
      }
      const hasRoom = !lastBar || distanceSquared(enemy, lastBar) > BAR_GAP_CELLS * BAR_GAP_CELLS;
      if (crowded && !boss && !(hasRoom && enemy.health < 0.7 * enemy.fullHealth)) continue;
      this.drawGauges(enemy, radius * (attack ? 1.3 : 1), boss);
      lastBar = enemy;
    }
  }

  private trailOf(route: Route): Trail {
    let trail = this.trails.get(route);
    if (!trail) this.trails.set(route, (trail = new Trail(this.space)));
    return trail;
  }

  /** Each has a shape of its own: a ring under the marked, a flame on the burning, a shell on the frozen, and sparks over the stunned. */
  private drawAilments(enemy: Readonly<Enemy>, radius: number, tick: number): void {
    const { batches, at } = this;
    const { x, y, z } = at;
    if (has(enemy, 'marked', tick))
      batches.ripples.add(x, y - 0.1, z, radius + 0.16).tint(TOWER_COLORS.spotter, 0.9);
    if (has(enemy, 'frozen', tick))
      batches.shards.add(x, 0.05, z, radius * 1.25, 0.14).tint(TOWER_COLORS.ice, 0);
    if (has(enemy, 'burning', tick)) {
      const flicker = 0.2 + 0.05 * Math.sin(tick / 3 + enemy.id);
      batches.shards.add(x, y + radius * 0.6, z, 0.1, flicker, tick / 9).tint(TOWER_COLORS.scorcher, 0);
    }
    for (const turn of has(enemy, 'stunned', tick) ? [0, 2.1, 4.2] : [])
      batches.shards
        .add(
          x + radius * Math.sin(tick / 10 + turn),
          y + radius,
          z + radius * Math.cos(tick / 10 + turn),
          0.06,
        )
        .tint(PALETTE.gold, 0);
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

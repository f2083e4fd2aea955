import { PLAY_LIMITS } from '../../../sim/levels/limits';
import { toSeconds } from '../../../sim/state/ticks';
import type { Mission } from './mission/model';
import { afflict, has } from './mission/status';
import type { Blow, Enemy, Tower, World } from './model';
import { spawn } from './spawning';
import { type Tuning, towerType, enemyType } from './tuning';

type Body = { readonly kind: string; health: number; shield: number };

const BURN_TICKS = 30;
/** Between those that come out of one carrier. */
const RELEASE_GAP_CELLS = 0.25;

/** The shield absorbs damage first, and armour reduces the rest. */
export function wound(
  tuning: Tuning,
  body: Body,
  { kind, damage }: Pick<Blow, 'kind' | 'damage'>,
  ignoresArmor = false,
): void {
  const { shieldFactor, piercesArmor } = towerType(tuning, kind);
  const absorbed = Math.min(body.shield, damage * shieldFactor);
  body.shield -= absorbed;
  if (body.shield > 0) return;
  const through = Math.max(0, damage - absorbed / shieldFactor);
  const armor = piercesArmor || ignoresArmor ? 0 : enemyType(tuning, body.kind).armor;
  body.health = Math.max(0, body.health - Math.max(through - armor, through * tuning.leastHitShare));
}

/** Whether the shots already in flight will kill the enemy. */
export function isDoomed({ shotsAt, tuning }: World, { id, kind, health, shield }: Enemy): boolean {
  const shots = shotsAt.get(id);
  if (!shots) return false;
  const body = { kind, health, shield };
  for (const shot of shots) wound(tuning, body, shot);
  return body.health === 0;
}

function release(world: World, { kind, wave, way = 0, distance, x, y }: Enemy, { data }: Mission): void {
  const { carries } = enemyType(world.tuning, kind);
  if (!carries) return;
  world.emit({ type: 'released', x, y });
  for (let index = 0; index < carries.count && world.data.enemies.length < PLAY_LIMITS.enemies; index++) {
    const at = Math.max(0, distance - index * RELEASE_GAP_CELLS);
    spawn(world, { kind: carries.kind, wave, distance: at, way: world.ways.rerouted(way, at, data.turns) });
  }
}

/** A killed enemy is removed at once, so that a second hit cannot earn its bounty again. */
function hurt(world: World, enemy: Enemy, blow: Blow, tower: Tower | undefined, ignoresArmor: boolean): void {
  const { data, tuning, mission } = world;
  const { health, shield, id, kind, x, y } = enemy;
  const { executesBelow = 0 } = towerType(tuning, blow.kind);
  wound(tuning, enemy, blow, ignoresArmor);
  if (enemy.health < executesBelow * enemy.fullHealth && !enemyType(tuning, kind).boss) enemy.health = 0;
  enemy.hitTick = data.tick;
  const dealt = health - enemy.health + (shield - enemy.shield);
  (data.damageByKind[blow.kind] as number) += dealt;
  if (tower) tower.damage += dealt;
  if (shield > 0 && enemy.shield === 0) world.emit({ type: 'shieldBroken', x, y });
  if (enemy.health > 0) return;

  data.enemies.splice(data.enemies.indexOf(enemy), 1);
  data.credits += enemyType(tuning, kind).bounty;
  data.kills++;
  if (tower) tower.kills++;
  world.emit({ type: 'killed', enemyId: id, kind, x, y });
  if (mission) release(world, enemy, mission);
}

/** What marks and the tower's own bonus multiply a hit by. */
function damageFactor(world: World, mission: Mission, enemy: Enemy, kind: string): number {
  const { data, tuning } = world;
  const { against, factor = 1 } = towerType(tuning, kind).bonus ?? {};
  const marked = has(enemy, 'marked', data.tick) ? mission.tuning.markedDamage : 1;
  if (against === 'flying') return enemyType(tuning, enemy.kind).flies ? marked * factor : marked;
  if (!against || !has(enemy, against, data.tick)) return marked;
  world.emit({ type: 'combo', kind, ailment: against, x: enemy.x, y: enemy.y });
  return marked * factor;
}

/** `tower` is undefined if it has been sold. */
export function strike(world: World, enemy: Enemy, blow: Blow, tower: Tower | undefined): void {
  const { mission, tuning, data } = world;
  if (!mission || !enemy.status) return hurt(world, enemy, blow, tower, false);
  const { towerId, kind } = blow;
  const type = towerType(tuning, kind);
  const damage = blow.damage * damageFactor(world, mission, enemy, kind);
  hurt(world, enemy, { towerId, kind, damage }, tower, has(enemy, 'brittle', data.tick));
  afflict(world, mission, enemy, type);
  if (type.inflicts?.ailment === 'burning') enemy.status.burner = { towerId, kind };
}

/** Fire ignores armour, and goes on burning in a tunnel. */
export function burnEnemies(world: World, mission: Mission): void {
  const { tick, enemies, towers } = world.data;
  if (tick % BURN_TICKS !== 0) return;
  const damage = mission.tuning.burnPerSecond * toSeconds(BURN_TICKS);
  for (const enemy of enemies.filter((other) => has(other, 'burning', tick))) {
    const burner = enemy.status?.burner;
    if (burner)
      hurt(
        world,
        enemy,
        { ...burner, damage },
        towers.find(({ id }) => id === burner.towerId),
        true,
      );
  }
}

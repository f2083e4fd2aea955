import type { Blow, Enemy, Tower, World } from './model';
import { type Tuning, towerType, enemyType } from './tuning';

type Body = { readonly kind: string; health: number; shield: number };

/** The shield absorbs damage first, and armour reduces the rest. */
export function wound(tuning: Tuning, body: Body, { kind, damage }: Pick<Blow, 'kind' | 'damage'>): void {
  const { shieldFactor, piercesArmor } = towerType(tuning, kind);
  const absorbed = Math.min(body.shield, damage * shieldFactor);
  body.shield -= absorbed;
  if (body.shield > 0) return;
  const through = Math.max(0, damage - absorbed / shieldFactor);
  const armor = piercesArmor ? 0 : enemyType(tuning, body.kind).armor;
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

/** A killed enemy is removed at once, so that a second hit cannot earn its bounty again. `tower` is undefined if it has been sold. */
export function strike(world: World, enemy: Enemy, blow: Blow, tower: Tower | undefined): void {
  const { data, tuning } = world;
  const { health, shield, id, kind, x, y } = enemy;
  wound(tuning, enemy, blow);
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
}

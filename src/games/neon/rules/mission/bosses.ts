import { toTicks } from '../../../../sim/state/ticks';
import type { Enemy, World } from '../model';
import { mouthsOf } from '../track';
import { enemyType } from '../tuning';
import { setTurns } from './junctions';
import type { BossStatus, Circle, Mission } from './model';
import { has, isInside } from './status';
import type { BossAttack } from './tuning';

/** A drill stops this far short of a breach. */
const DRILL_CELLS = 0.7;
/** A dome's middle trails its tug by this share of its radius. */
const TOW_SHARE = 0.5;

type Boss = Enemy & { boss: BossStatus };
type TimedAttack = Exclude<BossAttack, { type: 'drill' }>;

function isBoss(enemy: Enemy): enemy is Boss {
  return enemy.boss !== undefined;
}

function attackOf({ tuning }: World, { kind }: Enemy): BossAttack {
  return enemyType(tuning, kind).attack as BossAttack;
}

function enter(
  world: World,
  enemy: Boss,
  stage: BossStatus['stage'],
  type?: 'bossWarned' | 'bossActed' | 'bossStopped',
): void {
  Object.assign(enemy.boss, { stage, sinceTick: world.data.tick });
  if (type) world.emit({ type, kind: enemy.kind, attack: attackOf(world, enemy).type, ...enemy.boss.target });
}

function hasLasted({ data }: World, { sinceTick }: BossStatus, seconds: number): boolean {
  return data.tick - sinceTick >= toTicks(seconds);
}

/** Round the tower that has the most credits' worth of towers about it. A tie goes to the oldest. */
function densestCluster({ data }: World, boss: Boss, radiusCells: number): Circle {
  const worth = (circle: Circle): number =>
    data.towers.reduce((sum, tower) => sum + (isInside(tower, circle) ? tower.spent : 0), 0);
  return [...data.towers, boss]
    .slice(0, Math.max(1, data.towers.length))
    .map(({ x, y }) => ({ x, y, radiusCells }))
    .reduce((best, other) => (worth(other) > worth(best) ? other : best));
}

function runTimedAttack(world: World, enemy: Boss, { type, phases }: TimedAttack): void {
  const { boss } = enemy;
  const { waitSeconds, warnSeconds, actSeconds, radiusCells } = phases[
    boss.phase
  ] as TimedAttack['phases'][0];
  if (type === 'dome') {
    boss.target.radiusCells = radiusCells;
    world.ways.get(enemy.way).route.locate(enemy.distance - TOW_SHARE * radiusCells, boss.target);
  }
  if (boss.stage === 'waiting' && hasLasted(world, boss, waitSeconds)) {
    if (type === 'blackout') boss.target = densestCluster(world, enemy, radiusCells);
    enter(world, enemy, 'warning', 'bossWarned');
  } else if (boss.stage === 'warning' && hasLasted(world, boss, warnSeconds)) {
    enter(world, enemy, 'acting', 'bossActed');
    for (const tower of type === 'blackout' ? world.data.towers : [])
      if (tower.status && isInside(tower, boss.target))
        tower.status.darkUntil = world.data.tick + toTicks(actSeconds);
  } else if (boss.stage === 'acting' && hasLasted(world, boss, actSeconds)) {
    enter(world, enemy, 'waiting');
  }
}

function runDrill(world: World, mission: Mission, enemy: Boss, warnSeconds: number): void {
  const { forks } = world.ways.get(enemy.way);
  const breach = mouthsOf(world.track, 'breach').find(({ branch }) => {
    const gap = (forks[branch] as number) - enemy.distance;
    return gap >= 0 && gap <= DRILL_CELLS && !(mission.data.turns & (1 << branch));
  });
  if (!breach) {
    enemy.boss.stage = 'waiting';
  } else if (enemy.boss.stage === 'waiting') {
    enemy.boss.target = { x: breach.x, y: breach.y, radiusCells: 1 };
    enter(world, enemy, 'warning', 'bossWarned');
  } else if (hasLasted(world, enemy.boss, warnSeconds)) {
    setTurns(world, mission, mission.data.turns | (1 << breach.branch));
    enter(world, enemy, 'waiting', 'bossActed');
  }
}

/** The share of its usual speed that it moves at. */
export function bossSpeed(world: World, enemy: Enemy): number {
  if (!enemy.boss) return 1;
  const { type, phases } = attackOf(world, enemy);
  return type === 'drill' && enemy.boss.stage === 'warning' ? 0 : (phases[enemy.boss.phase]?.speed ?? 1);
}

/** It loses the attack that it was preparing, or its dome. A blackout that has fallen runs its course. */
export function interrupt(world: World, enemy: Enemy): void {
  if (!isBoss(enemy) || enemy.boss.stage === 'waiting') return;
  if (enemy.boss.stage === 'warning' || attackOf(world, enemy).type === 'dome')
    enter(world, enemy, 'waiting', 'bossStopped');
  indexDomes(world);
}

export function indexDomes(world: World): void {
  world.domes.length = 0;
  for (const enemy of world.data.enemies)
    if (enemy.boss?.stage === 'acting' && attackOf(world, enemy).type === 'dome')
      world.domes.push(enemy.boss.target);
}

export function runBosses(world: World, mission: Mission): void {
  for (const enemy of world.data.enemies) {
    if (!isBoss(enemy)) continue;
    const { kind, x, y, health, fullHealth, boss } = enemy;
    const attack = attackOf(world, enemy);
    const phase = Math.min(
      attack.phases.length - 1,
      Math.floor((1 - health / fullHealth) * attack.phases.length),
    );
    if (phase > boss.phase) world.emit({ type: 'bossEnraged', kind, phase: (boss.phase = phase), x, y });
    if (has(enemy, 'stunned', world.data.tick)) continue;
    if (attack.type === 'drill') runDrill(world, mission, enemy, attack.phases[boss.phase]?.warnSeconds ?? 0);
    else runTimedAttack(world, enemy, attack);
  }
  indexDomes(world);
}

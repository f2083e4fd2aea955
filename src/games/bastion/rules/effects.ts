import type { Point } from '../../../sim/geometry/Route';
import { PLAY_LIMITS } from '../../../sim/levels/limits';
import { toTicks } from '../../../sim/state/ticks';
import { gainEnergy, hurt, isCaught, healTower } from './damage';
import { drawCard } from './drawCard';
import type { World } from './model';
import { statOf } from './stats';
import { cleave, inBowshot, fireArrow } from './tower';
import { type Effect, enemyType } from './tuning';

export function applyEffect(world: World, effect: Effect, { x, y }: Readonly<Point>, radius: number): void {
  const { data, tuning } = world;
  const caught = data.enemies.filter((enemy) => isCaught(enemy, x, y, radius));
  switch (effect.type) {
    case 'boost':
      data.boosts[effect.stat] += effect.amount;
      return;
    case 'repair':
      return healTower(world, effect.amount);
    case 'barrier':
      data.barrier = Math.min(tuning.tower.maxBarrier, data.barrier + effect.amount);
      return;
    case 'energy':
      return gainEnergy(world, effect.amount);
    case 'draw':
      return void drawCard(world);
    case 'blast':
      for (const enemy of caught) hurt(world, enemy, effect.damage * statOf(world, 'power'));
      return;
    case 'stun':
      for (const enemy of caught) {
        const ticks = Math.round(toTicks(effect.seconds * enemyType(tuning, enemy.kind).yields));
        enemy.stunTicks = Math.max(enemy.stunTicks, ticks);
      }
      return;
    case 'tar': {
      const damagePerSecond = effect.damagePerSecond * statOf(world, 'power');
      // A pit stands on the field as a tower does. At the limit, the oldest gives way.
      if (data.tars.length === PLAY_LIMITS.towers) data.tars.shift();
      data.tars.push({
        x,
        y,
        radius,
        slow: effect.slow,
        damagePerSecond,
        ticksLeft: toTicks(effect.seconds),
      });
      return;
    }
    case 'hook': {
      const hooked = inBowshot(world);
      for (const enemy of hooked) enemy.drag = effect.cells * enemyType(tuning, enemy.kind).yields;
      return cleave(world, hooked, effect.hits);
    }
    case 'storm':
      if (data.arrows.length === PLAY_LIMITS.shots) return;
      for (const enemy of inBowshot(world))
        for (let arrow = 0; arrow < effect.arrows; arrow++) fireArrow(world, enemy);
  }
}

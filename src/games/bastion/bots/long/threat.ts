import { toSeconds } from '../../../../sim/state/ticks';
import { moveOf, obstacleTo } from '../../rules/long/fight/attacks';
import { toughnessOn } from '../../rules/long/fight/spawning';
import { typeOf, type Enemy, type World } from '../../rules/long/model';
import { factorOf } from '../../rules/long/tally';

// Worth is counted in points. One point is about one of a raider's health at the start of the run.

export const WORTH = { health: 8, energy: 20, card: 8 };

/** What a player can tell of one enemy at a glance. */
export interface Threat {
  readonly enemy: Enemy;
  /** The worth of killing it from full health. */
  readonly danger: number;
  /** Its health, less what its burn is sure to take. */
  readonly health: number;
  /** How long until it is in a place to attack. */
  readonly secondsAway: number;
  /** The worth of the harm that it does in a second there. */
  readonly harmPerSecond: number;
  /** The worth of breaking off the attack that it is winding up. */
  readonly windUpWorth: number;
  readonly isOutOfBowshot: boolean;
  readonly strikesKeep: boolean;
}

function moveWorth(world: World, enemy: Enemy): number {
  const { type, amount } = moveOf(typeOf(world, enemy), enemy);
  if (type === 'charge') return obstacleTo(world, enemy) ? 20 : amount * WORTH.health;
  if (type === 'barrage') return amount * WORTH.health;
  if (type === 'quake') return 25 * world.data.structures.filter(({ plot }) => plot === 'building').length;
  return type === 'mend' ? 5 * amount : 18 * amount;
}

export function threatOf(world: World, enemy: Enemy): Threat {
  const { data, tuning } = world;
  const type = typeOf(world, enemy);
  const { damage, drain = 0, wrecking = 1, keg } = type.entry;
  const toughness = toughnessOn(world);
  const isShooter = type.standOff > 0 && !type.banner;
  const strikesKeep = isShooter || !obstacleTo(world, enemy);
  const blow = (strikesKeep ? damage : 0.2 * damage * wrecking) * WORTH.health + 0.3 * drain * WORTH.energy;
  const harmPerSecond = type.champion ? 0 : blow / (keg ? 6 : type.attackSeconds);
  const secondsAway =
    Math.max(0, enemy.distance - Math.max(enemy.floor, type.standOff)) / type.cellsPerSecond;
  const isOutOfBowshot = Math.max(type.standOff, enemy.floor) - enemy.radius > tuning.keep.bowshot;
  const sheltered = type.banner
    ? data.enemies.reduce(
        (sum, other) => sum + (other.sector === enemy.sector && other !== enemy ? other.health : 0),
        0,
      )
    : 0;
  const burnSeconds = Math.max(0, toSeconds(enemy.burningUntil - data.tick));
  const windUp = type.champion ? moveWorth(world, enemy) : blow * enemy.windUp;
  return {
    enemy,
    danger:
      ((type.champion ? 1 : 0.6) * enemy.fullHealth + (1 - tuning.status.bannerDamage) * sheltered) /
        toughness +
      harmPerSecond * (isOutOfBowshot ? 3.5 : isShooter ? 2.2 : 1.6) * (1 + 0.5 / (1 + secondsAway / 2)),
    health: enemy.health - burnSeconds * tuning.status.burnPerSecond * factorOf(data, 'power'),
    secondsAway,
    harmPerSecond,
    windUpWorth: enemy.windUp > 0 ? windUp : 0,
    isOutOfBowshot,
    strikesKeep,
  };
}

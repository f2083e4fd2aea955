import { toSeconds } from '../../../../sim/state/ticks';
import type { Action, Card, Effect } from '../../rules/long/cardSchema';
import { amountOf, isEnemyEffect, passes } from '../../rules/long/fight/actions';
import { breakPointOf, moveOf } from '../../rules/long/fight/attacks';
import { structureAt } from '../../rules/long/fight/building';
import {
  arrowDamageOf,
  canBeStunned,
  damageTo,
  draggedTo,
  isFurious,
  isShielded,
} from '../../rules/long/fight/hits';
import { rowsAhead } from '../../rules/long/fight/spawning';
import { cardOf, typeOf, type World } from '../../rules/long/model';
import { factorOf } from '../../rules/long/tally';
import { WORTH, type Threat } from './threat';

// What a card's effects would be worth just now.

/** What the cards in hand could follow up with. */
export interface FollowUps {
  readonly burn: boolean;
  readonly tar: boolean;
  readonly hitsMarked: boolean;
}

export function followUpsIn(world: World): FollowUps {
  const cards = [...world.data.hand, ...world.data.lasting].map((copy) => cardOf(world, copy));
  const has = (type: Effect['type']): boolean =>
    cards.some(({ effects }) => effects.some((effect) => effect.type === type));
  return { burn: has('burn'), tar: has('tar'), hitsMarked: cards.some(({ only }) => only === 'marked') };
}

/** The damage of the trap and of any triggers, and the worth of the time gained or lost. */
function judgeDrag(world: World, threat: Threat, cells: number): { damage: number; worth: number } {
  const { data, tuning } = world;
  const { enemy, harmPerSecond, isOutOfBowshot, danger } = threat;
  const type = typeOf(world, enemy);
  if (isFurious(world)) return { damage: 0, worth: 0 };
  const to = draggedTo(world, enemy, cells);
  const trap = type.flies ? undefined : structureAt(data, enemy.sector, 'trap');
  const damageOf = (action: Action | undefined): number =>
    action?.effects.find((effect) => effect.type === 'damage')?.amount ?? 0;
  const trapCard = trap && cardOf(world, trap.copy);
  const perRow = trapCard && passes(world, enemy, trapCard.structure?.sprungBy) ? damageOf(trapCard) : 0;
  const rows = Math.abs(rowsAhead(world, to) - rowsAhead(world, enemy.distance));
  // One that is pushed will walk over the rows again, and one that is pulled would have walked over them anyway.
  const trapped = rows * perRow * (tuning.field.draggedDamage - Math.sign(cells));
  const triggered = (world.listeners.get('dragged') ?? []).reduce(
    (sum, { action }) => sum + damageOf(action),
    0,
  );
  const place = Math.max(enemy.floor, type.standOff);
  const delay = (Math.max(place, to) - Math.max(place, enemy.distance)) / type.cellsPerSecond;
  const exposed = isOutOfBowshot && enemy.distance > tuning.keep.bowshot && to < tuning.keep.bowshot;
  return {
    damage: damageTo(world, enemy, (trapped + triggered) * factorOf(data, 'power')),
    worth: 0.35 * delay * harmPerSecond + (exposed ? 0.25 * danger : 0),
  };
}

export function worthOnEnemy(world: World, card: Card, threat: Threat, followUps: FollowUps): number {
  const { data, tuning } = world;
  const { enemy, danger, health, harmPerSecond, secondsAway, windUpWorth, isOutOfBowshot } = threat;
  if (health <= 0 || !passes(world, enemy, card.only)) return 0;
  const type = typeOf(world, enemy);
  const power = factorOf(data, 'power');
  const fire = (amount: number): number => damageTo(world, enemy, amount * power, true);
  const { burnPerSecond, blazeDamage } = tuning.status;
  const [isTarred, isBurning] = [enemy.tarredUntil > data.tick, enemy.burningUntil > data.tick];
  let [damage, worth, stuns] = [0, 0, false];
  for (const effect of card.effects) {
    if (!isEnemyEffect(effect)) continue;
    const amount =
      amountOf(world, effect) + (effect.type === 'damage' && effect.per ? (card.effects[0]?.amount ?? 0) : 0);
    switch (effect.type) {
      case 'arrows': {
        const arrow =
          arrowDamageOf(world, false) * (isShielded(world, enemy) ? tuning.status.shieldedDamage : 1);
        damage += amount * damageTo(world, enemy, arrow);
        break;
      }
      case 'burn':
        damage += fire(
          0.85 * amount * burnPerSecond + blazeDamage * (isTarred ? 1.2 : followUps.tar ? 0.3 : 0),
        );
        if (type.entry.keg) damage += 2 * enemy.health;
        break;
      case 'detonate':
        damage += fire(
          (amount - 1) * burnPerSecond * (1 + Math.max(0, toSeconds(enemy.burningUntil - data.tick))),
        );
        break;
      case 'tar':
        if (!isTarred) damage += fire(blazeDamage * (isBurning ? 1 : followUps.burn ? 0.8 : 0.3));
        break;
      case 'mark':
        if (enemy.markedUntil > data.tick + 60) break;
        damage +=
          Math.min(health / 3, 4 * amount) +
          (followUps.hitsMarked ? 20 : 0) +
          (isOutOfBowshot ? 3 * amount : 0);
        break;
      case 'stun':
        stuns = canBeStunned(world, enemy) && enemy.stunnedUntil <= data.tick;
        if (stuns) worth += amount * type.yields * harmPerSecond * (secondsAway < 1 ? 0.7 : 0.15);
        break;
      case 'pull':
      case 'push': {
        const drag = judgeDrag(world, threat, effect.type === 'pull' ? amount : -amount);
        damage += drag.damage;
        worth += drag.worth;
        break;
      }
      default:
        damage += damageTo(world, enemy, amount * power);
    }
  }
  if (damage >= health) return danger * (health / enemy.fullHealth + 0.25) + 0.5 * windUpWorth;
  worth += (danger * damage) / enemy.fullHealth;
  if (stuns)
    return (
      worth +
      windUpWorth +
      (type.heavy && windUpWorth > 0 ? Math.min(card.cost, tuning.energy.refund) * WORTH.energy : 0)
    );
  if (!type.champion) return worth;
  const toBreak = breakPointOf(world, moveOf(type, enemy)) - enemy.stagger;
  // Between moves, damage is better kept for the next wind-up.
  if (windUpWorth === 0) return 0.6 * worth;
  return worth + windUpWorth * (damage >= toBreak ? 1 : (0.6 * damage) / toBreak);
}

/** The health that the keep stands to lose in the next few seconds. */
function incomingDamage(world: World, threats: readonly Threat[]): number {
  return threats.reduce((sum, { enemy, harmPerSecond, secondsAway, strikesKeep, windUpWorth }) => {
    const type = typeOf(world, enemy);
    if (!type.champion)
      return sum + (strikesKeep ? (harmPerSecond * Math.max(0, 6 - secondsAway)) / WORTH.health : 0);
    const move = moveOf(type, enemy);
    return sum + (move.type === 'barrage' || move.type === 'charge' ? windUpWorth / WORTH.health : 0);
  }, 0);
}

export function worthOnKeep(world: World, { effects }: Card, threats: readonly Threat[]): number {
  const { data, tuning } = world;
  let worth = 0;
  for (const effect of effects) {
    const amount = amountOf(world, effect);
    if (effect.type === 'barrier') {
      const needed = Math.max(0, Math.min(amount, 0.6 * incomingDamage(world, threats) - data.barrier));
      worth +=
        WORTH.health * (0.8 * needed + (data.barrier < 10 && data.arrivals.length > 0 ? 0.2 : 0.05) * amount);
    }
    if (effect.type === 'repair') worth += WORTH.health * Math.min(amount, data.maxHealth - data.health);
    if (effect.type === 'harm') worth -= WORTH.health * amount * (data.health < 30 ? 3 : 1.5);
    if (effect.type === 'energy')
      worth +=
        WORTH.energy * Math.min(amount, tuning.energy.max - 2 - data.energy) * (data.energy < 4 ? 1 : 0.4);
    if (effect.type === 'draw')
      worth += WORTH.card * Math.min(amount, 1 + tuning.hand.max - data.hand.length);
    if (effect.type === 'curse') worth -= (WORTH.card + WORTH.energy) * amount;
    if (effect.type === 'sacrifice') worth -= WORTH.card * amount;
    if (effect.type === 'mend')
      for (const { plot, health, fullHealth } of data.structures)
        if (plot === 'building') worth += Math.min(amount, fullHealth - health);
  }
  return worth;
}

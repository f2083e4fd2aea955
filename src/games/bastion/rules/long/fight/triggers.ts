import type { Point } from '../../../../../sim/geometry/Route';
import { STATS, type Action, type Moment, type Trigger } from '../cardSchema';
import { cardOf, type Enemy, type World } from '../model';
import { tallyOf } from '../tally';
import { ORIGIN, passes, perform } from './actions';

/** No trigger fires inside its own action, and no more than this fire on one tick. Together they end every chain. */
export const MOST_TRIGGERS_A_TICK = 250;

/** Call whenever the relics or the lasting cards change. */
export function gatherListeners(world: World): void {
  const { data, tuning, listeners } = world;
  function add(key: string, source: string, trigger: Trigger, action: Action): void {
    const others = listeners.get(trigger.when) ?? [];
    listeners.set(trigger.when, [...others, { key, source, trigger, action, firing: false }]);
  }
  listeners.clear();
  for (const relic of data.relics)
    tuning.relics[relic]?.rules.forEach((rule, index) => add(`${relic} ${index}`, relic, rule, rule));
  for (const copy of data.lasting) {
    const card = cardOf(world, copy);
    if (card.trigger) add(`card ${copy.id}`, copy.card, card.trigger, card);
  }
}

/** Takes away what the last fight's cards gave, and leaves what the relics give. */
export function resetPowers(world: World): void {
  const { data } = world;
  data.lasting = [];
  data.counters = {};
  gatherListeners(world);
  for (const stat of STATS) data.boosts[stat] = 0;
  for (const { action } of world.listeners.get('always') ?? [])
    for (const effect of action.effects)
      if (effect.type === 'boost') data.boosts[effect.stat] += effect.amount;
}

function nearestEnemy({ data }: World): Enemy | undefined {
  let nearest: Enemy | undefined;
  for (const enemy of data.enemies)
    if (enemy.health > 0 && enemy.distance < (nearest?.distance ?? Infinity)) nearest = enemy;
  return nearest;
}

/** A moment that is about nothing on the field is aimed at the nearest enemy. */
export function fireTriggers(world: World, moment: Moment, subject?: Enemy | Point): void {
  const { data } = world;
  for (const listener of world.listeners.get(moment) ?? []) {
    const { key, source, trigger, action, firing } = listener;
    if (firing || data.triggersFired >= MOST_TRIGGERS_A_TICK) continue;
    if (trigger.subject && !(subject && 'kind' in subject && passes(world, subject, trigger.subject)))
      continue;
    if (trigger.every && (data.counters[key] = (data.counters[key] ?? 0) + 1) % trigger.every !== 0) continue;
    data.triggersFired++;
    if (data.relics.includes(source)) tallyOf(world, source).uses++;
    world.emit({ type: 'triggered', source });
    listener.firing = true;
    perform(world, action, { source, at: subject ?? nearestEnemy(world) ?? ORIGIN });
    listener.firing = false;
  }
}

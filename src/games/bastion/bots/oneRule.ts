import type { Bot } from '../../../sim/bots/bot';
import { toTicks } from '../../../sim/state/ticks';
import type { BastionState } from '../rules/BastionState';
import { fromTower } from '../rules/crowd';
import type { BastionCommand } from '../rules/model';
import type { Card } from '../rules/tuning';

const TICKS_PER_MOVE = toTicks(1);

function isWanted({ id, school }: Pick<Card, 'id' | 'school'>): boolean {
  return school === 'volley' || id === 'energyBoost' || id === 'barricade';
}

/**
 * Once a second, plays the leftmost card that it can afford, at the nearest enemy. It drafts volley cards, Energy Boost
 * and Barricade, and otherwise removes a Blast.
 */
export function createOneRuleBot(state: BastionState): Bot<BastionCommand> {
  const { data, setup } = state;
  let ticksToAct = TICKS_PER_MOVE;

  function play(): BastionCommand | undefined {
    const slot = data.hand.findIndex((copy) => state.cardOf(copy).cost <= data.energy);
    const copy = data.hand[slot];
    if (!copy) return undefined;
    if (state.cardOf(copy).radius === 0) return { type: 'play', slot };
    const [nearest] = data.enemies.toSorted((a, b) => fromTower(a) - fromTower(b));
    // Rounded toward the keep, which keeps the point inside the arena.
    return (
      nearest && {
        type: 'play',
        slot,
        x: Math.trunc(nearest.x * 16) / 16,
        y: Math.trunc(nearest.y * 16) / 16,
      }
    );
  }

  function draft(): BastionCommand {
    const choice = data.offer.findIndex((type) => isWanted(state.cardOf({ type })));
    const removal = { type: 'remove', card: 'blast' } as const;
    return choice >= 0 ? { type: 'take', choice } : state.check(removal) ? { type: 'skip' } : removal;
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = TICKS_PER_MOVE;
    switch (data.phase) {
      case 'ready':
        return { type: 'start' };
      case 'fight':
        return play();
      case 'upgrade':
        return { type: 'take', choice: Math.max(0, setup.tuning.upgrades.findIndex(isWanted)) };
      case 'reward':
        return draft();
    }
  };
}

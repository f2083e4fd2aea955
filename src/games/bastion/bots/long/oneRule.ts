import type { Bot } from '../../../../sim/bots/bot';
import { toTicks } from '../../../../sim/state/ticks';
import { aimOf } from '../../rules/long/cardSchema';
import { structureAt } from '../../rules/long/fight/building';
import { openColumns } from '../../rules/long/journey/map';
import type { LongState } from '../../rules/long/LongState';
import type { LongCommand } from '../../rules/long/model';
import { RARITIES } from '../../rules/tuning';
import { aimAt, aimAtSector } from './plans';

const TICKS_PER_MOVE = toTicks(1);

/**
 * Once a second, plays the leftmost card that it can, at the nearest enemy. It takes the rarest card or the first relic
 * or option on offer, and the leftmost road that is not an elite.
 */
export function createOneRuleBot(state: LongState): Bot<LongCommand> {
  const { world } = state;
  const { data } = world;
  const firstAllowed = (commands: LongCommand[]): LongCommand | undefined =>
    commands.find((command) => !state.check(command));
  let ticksToAct = TICKS_PER_MOVE;

  function play(): LongCommand | undefined {
    const [nearest] = data.enemies.toSorted((a, b) => a.distance - b.distance);
    if (!nearest) return undefined;
    return firstAllowed(
      data.hand.map((copy, slot) => {
        const card = state.cardOf(copy);
        const { structure } = card;
        if (!structure) return { type: 'play', slot, ...(aimOf(card) && aimAt(nearest, world)) };
        // A plot that is taken sends it round to the next.
        const sectors = [0, 1, 5, 2, 4, 3].map((turn) => (nearest.sector + turn) % 6);
        const free = sectors.find((sector) => !structureAt(data, sector, structure.plot));
        return { type: 'play', slot, ...aimAtSector(free ?? nearest.sector, world) };
      }),
    );
  }

  function choose(): LongCommand | undefined {
    const offers = (data.choices[0]?.offers ?? []).map(({ gains: [gain] }, choice) => ({
      choice,
      rarity: gain?.type === 'card' ? RARITIES.indexOf(state.cardOf(gain).rarity) : RARITIES.length,
    }));
    const takes = offers
      .sort((a, b) => b.rarity - a.rarity)
      .flatMap(({ choice }): LongCommand[] => [
        { type: 'take', choice },
        ...data.deck.map(({ id }) => ({ type: 'takeFor' as const, choice, copy: id })),
      ]);
    return firstAllowed([...takes, { type: 'skip' }]);
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = TICKS_PER_MOVE;
    if (data.phase !== 'map') return data.phase === 'fight' ? play() : choose();
    const columns = openColumns(data);
    const safe = columns.find((column) => data.map[data.route.length]?.[column]?.kind !== 'elite');
    return { type: 'go', column: safe ?? columns[0] ?? 0 };
  };
}

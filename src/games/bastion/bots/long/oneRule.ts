import type { Bot } from '../../../../sim/bots/bot';
import { toTicks } from '../../../../sim/state/ticks';
import { aimOf, isLasting, type Card } from '../../rules/long/cardSchema';
import { structureAt } from '../../rules/long/fight/building';
import { openColumns } from '../../rules/long/journey/map';
import type { LongState } from '../../rules/long/LongState';
import type { Copy, Enemy, Gain, LongCommand } from '../../rules/long/model';
import { distanceBetween, SECTORS } from '../../rules/long/sectors';
import { RARITIES } from '../../rules/tuning';
import { aimAt, aimAtSector } from './plans';

const TICKS_PER_MOVE = toTicks(0.5);
const CROWD_CELLS = 1.4;
/** In the order that it removes them. */
const BASIC = ['doubt', 'stones', 'brace'];

/** What the patient rule waits for. With `plenty` of energy it stops waiting, and it rests below that share of its health. */
const PATIENCE = { crowd: 5, stunEnergy: 2, plenty: 9, restsBelow: 0.6 };

const stays = (card: Card): boolean => card.structure !== undefined || isLasting(card);
const has = (card: Card, type: string): boolean =>
  !stays(card) && card.effects.some((effect) => effect.type === type);

function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/**
 * Twice a second it plays a card that stays in force, or else the leftmost, at a heavy enemy that is winding up or else
 * the thickest crowd, and it keeps plain stuns for wind-ups. It takes relics, then lasting cards, then the rarest. It
 * removes basic cards whenever it can, and avoids elites.
 *
 * If it `isPatient`, it saves up for that card, keeps energy for a stun while a heavy enemy is out, and holds a blast until
 * a crowd has gathered. It plays tar first, aims a single shot at the healthiest enemy, and repairs only when it is hurt.
 */
export function createOneRuleBot(state: LongState, isPatient = false): Bot<LongCommand> {
  const { world } = state;
  const { data } = world;
  const firstAllowed = (commands: LongCommand[]): LongCommand | undefined =>
    commands.find((command) => !state.check(command));
  const isHurt = (): boolean => data.health < PATIENCE.restsBelow * data.maxHealth;
  let ticksToAct = TICKS_PER_MOVE;

  function aim(card: Card, slot: number, target: Enemy): LongCommand {
    const { structure } = card;
    if (!structure) return { type: 'play', slot, ...(aimOf(card) && aimAt(target, world)) };
    // A plot that is taken sends it round to the next.
    const free = [0, 1, 5, 2, 4, 3]
      .map((turn) => (target.sector + turn) % SECTORS)
      .find(
        (sector) =>
          !structureAt(data, sector, structure.plot) &&
          !(structure.plot === 'trap' && state.act.ground[sector] === 'bog'),
      );
    return { type: 'play', slot, ...aimAtSector(free ?? target.sector, world) };
  }

  function play(): LongCommand | undefined {
    const { enemies } = data;
    const [windingUp] = highest(
      enemies.filter((enemy) => enemy.windUp > 0 && state.typeOf(enemy).heavy),
      ({ windUp }) => windUp,
    );
    const crowdAt = (enemy: Enemy): number =>
      enemies.filter((other) => distanceBetween(enemy, other) < CROWD_CELLS).length;
    const target = windingUp ?? highest(enemies, (enemy) => crowdAt(enemy) - enemy.distance / 100)[0];
    const hand = data.hand
      .map((copy, slot) => ({ card: state.cardOf(copy), slot }))
      .filter(({ card }) => windingUp ?? (!has(card, 'stun') || has(card, 'damage')));
    const ordered = highest(hand, ({ card }) =>
      windingUp && has(card, 'stun') ? 2 : Number(stays(card)) + Number(isPatient && has(card, 'tar')) / 2,
    );
    if (!target) return undefined;
    if (!isPatient) return firstAllowed(ordered.map(({ card, slot }) => aim(card, slot, target)));
    const ready = ordered.filter(({ card }) => windingUp ?? !waits(card, crowdAt(target)));
    const isSaving = (ready[0]?.card.cost ?? 0) > data.energy;
    const single = windingUp ?? highest(enemies, ({ health }) => health)[0] ?? target;
    return firstAllowed(
      ready
        .filter(({ card }) => !isSaving || card.cost === 0)
        .map(({ card, slot }) => aim(card, slot, aimOf(card) === 'one' && !stays(card) ? single : target)),
    );
  }

  function waits(card: Card, crowd: number): boolean {
    const { arrivals, enemies, energy, hand } = data;
    const isBlast = !stays(card) && (aimOf(card) === 'area' || aimOf(card) === 'sector');
    if (isBlast && crowd < PATIENCE.crowd && arrivals.length > 0 && energy < PATIENCE.plenty) return true;
    return (
      card.cost > 0 &&
      energy - card.cost < PATIENCE.stunEnergy &&
      enemies.some((enemy) => state.typeOf(enemy).heavy) &&
      hand.some((copy) => has(state.cardOf(copy), 'stun'))
    );
  }

  function choose(): LongCommand | undefined {
    const rateCard = (copy: Omit<Copy, 'id'>): number =>
      10 * Number(isLasting(state.cardOf(copy))) + RARITIES.indexOf(state.cardOf(copy).rarity);
    const rate = (gain: Gain | undefined): number => {
      if (isPatient && gain?.type === 'repair') return isHurt() ? 300 : 50;
      if (isPatient && gain?.type === 'relic') return 120;
      return gain?.type === 'card' ? rateCard(gain) : gain?.type === 'remove' ? 200 : 100;
    };
    const offers = highest([...(data.choices[0]?.offers.entries() ?? [])], ([, { gains }]) => rate(gains[0]));
    const takes = offers.flatMap(([choice, { gains }]): LongCommand[] => {
      const copies =
        gains[0]?.type === 'remove'
          ? BASIC.flatMap((id) => data.deck.filter(({ card }) => card === id))
          : highest(data.deck, rateCard);
      return [
        { type: 'take', choice },
        ...copies.map(({ id }) => ({ type: 'takeFor' as const, choice, copy: id })),
      ];
    });
    return firstAllowed([...takes, { type: 'skip' }]);
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = TICKS_PER_MOVE;
    if (data.phase !== 'map') return data.phase === 'fight' ? play() : choose();
    const [column = 0] = highest(openColumns(data), (open) => {
      const kind = data.map[data.route.length]?.[open]?.kind;
      return Number(kind !== 'elite') + Number(isPatient && kind === 'rest' && isHurt());
    });
    return { type: 'go', column };
  };
}

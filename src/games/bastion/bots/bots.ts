import type { Bot, BotProfile, Skill } from '../../../sim/bots/bot';
import type { Point } from '../../../sim/geometry/Route';
import type { BastionState } from '../rules/BastionState';
import type { BastionCommand } from '../rules/model';
import type { Card, School } from '../rules/tuning';
import { worthOf } from './appraisal';

export const BUILDS = ['melee', 'volley', 'control'] as const satisfies readonly School[];

interface Judgement {
  /** How many spots it weighs for an aimed card. */
  readonly spots: number;
  /** How far it may misjudge a reward, against a spread of about 3 between the best and the worst. */
  readonly whim: number;
  /** Whether it saves energy for its best card, and throws away one that is no use. */
  readonly patient: boolean;
  /** Whether it keeps its deck lean, and to one school. */
  readonly prunes: boolean;
}

const JUDGEMENT: Record<Skill, Judgement> = {
  novice: { spots: 1, whim: 6, patient: false, prunes: false },
  casual: { spots: 3, whim: 2, patient: false, prunes: false },
  skilled: { spots: 6, whim: 1, patient: true, prunes: true },
  expert: { spots: 14, whim: 0.2, patient: true, prunes: true },
};

/** What sets a yardstick apart from an ordinary player. */
export interface BotRestriction {
  readonly build?: School;
  readonly playsNoCards?: boolean;
  readonly skipsRewards?: boolean;
}

const RARITY_WORTH = { common: 1, rare: 1.5, epic: 2.2 };
/** A card is played only if it is worth this much for each energy, times the wave's toughness. */
const FAIR_RETURN = 22;
const ORIGIN = { x: 0, y: 0 };

export function createBot(
  state: BastionState,
  { skill, random, randomShare, reactionTicks }: BotProfile,
  restriction: BotRestriction = {},
): Bot<BastionCommand> {
  const { data, setup } = state;
  const { tuning } = setup;
  const judgement = JUDGEMENT[skill];
  const starters = tuning.cards.reduce((sum, { startingCopies }) => sum + startingCopies, 0);
  let ticksToAct = reactionTicks;

  /** The school that it has sworn to, or else the one that its rewards have leaned toward. */
  function build(): School | undefined {
    const picked = state.deck.filter(({ id }) => id >= starters).map((copy) => state.cardOf(copy));
    const schools = [...picked, ...data.upgrades.map((index) => tuning.upgrades[index])].map(
      (item) => item?.school,
    );
    const weight = (school: School): number => schools.filter((other) => other === school).length;
    return restriction.build ?? BUILDS.filter(weight).sort((a, b) => weight(b) - weight(a))[0];
  }

  function appeal({ id, school, rarity }: Card): number {
    const copies = state.deck.filter((copy) => state.cardOf(copy).id === id).length;
    const fit =
      school === 'keep'
        ? 0.6
        : school === (build() ?? school)
          ? 1.2
          : restriction.build || judgement.prunes
            ? -9
            : 0;
    return RARITY_WORTH[rarity] + fit - 0.35 * copies;
  }

  function bestOf(worths: readonly number[]): number {
    const judged = worths.map((worth) => worth + random.between(0, judgement.whim));
    return random.chance(randomShare)
      ? random.integer(0, worths.length - 1)
      : judged.indexOf(Math.max(...judged));
  }

  function chooseReward(): BastionCommand {
    if (restriction.skipsRewards || data.offer.length === 0) return { type: 'skip' };
    const appeals = data.offer.map((type) => appeal(state.cardOf({ type })));
    if (!judgement.prunes || Math.max(...appeals) > 1.4) return { type: 'take', choice: bestOf(appeals) };
    const weakest = state.deck.map((copy) => state.cardOf(copy)).sort((a, b) => appeal(a) - appeal(b))[0];
    const removal = { type: 'remove', card: weakest?.id ?? '' } as const;
    return state.check(removal) ? { type: 'skip' } : removal;
  }

  /** On an enemy, or between two, to the nearest sixteenth of a cell. */
  function anySpot(): Point {
    const [first = ORIGIN, other = ORIGIN] = [random.pick(data.enemies), random.pick(data.enemies)];
    const second = Math.abs(first.x - other.x) + Math.abs(first.y - other.y) < 4 ? other : first;
    // A hair toward the tower, so that the spot is inside the arena.
    const mean = (a: number, b: number): number => Math.trunc((a + b) * 7.8) / 16;
    return { x: mean(first.x, second.x), y: mean(first.y, second.y) };
  }

  function bestUse(
    card: Card,
    slot: number,
  ): { command: BastionCommand; card: Card; slot: number; worth: number } {
    const spots = card.radius > 0 ? Array.from({ length: judgement.spots }, anySpot) : [ORIGIN];
    const worths = spots.map((spot) => worthOf(state, card, spot) / Math.max(card.cost, 0.5));
    const worth = Math.max(...worths);
    return {
      command: { type: 'play', slot, ...(card.radius > 0 && spots[worths.indexOf(worth)]) },
      card,
      slot,
      worth,
    };
  }

  function fight(): BastionCommand | undefined {
    const hand = data.hand.map((copy) => state.cardOf(copy));
    if (restriction.playsNoCards || !hand.some(({ cost }) => cost <= data.energy)) return undefined;
    const uses = hand.map(bestUse).sort((a, b) => b.worth - a.worth);
    const affordable = uses.filter(({ card }) => card.cost <= data.energy);
    if (random.chance(randomShare)) return random.pick(affordable)?.command;
    const brimming = data.energy >= tuning.energy.max - 1;
    const fair = FAIR_RETURN * (setup.waves[data.wave - 1]?.toughness ?? 1) * (brimming ? 0.3 : 1);
    const [best] = judgement.patient ? uses : affordable;
    if (best && best.worth >= fair * (judgement.patient ? 1 : 0.5)) return best.command;
    const stuck = judgement.patient && hand.length === tuning.hand.max && data.energy > 5;
    return stuck ? { type: 'discard', slot: uses.at(-1)?.slot ?? 0 } : undefined;
  }

  function decide(): BastionCommand | undefined {
    switch (data.phase) {
      case 'ready':
        return { type: 'start' };
      case 'fight':
        return fight();
      case 'upgrade':
        return {
          type: 'take',
          choice: bestOf(tuning.upgrades.map(({ school }) => (school === build() ? 3 : 0))),
        };
      case 'reward':
        return chooseReward();
    }
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = reactionTicks;
    return decide();
  };
}

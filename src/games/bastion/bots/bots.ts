import type { Bot, BotProfile, Skill } from '../../../sim/bots/bot';
import type { Point } from '../../../sim/geometry/Route';
import type { BastionState } from '../rules/BastionState';
import type { BastionCommand } from '../rules/model';
import type { Card, School } from '../rules/tuning';
import { worthOf } from './appraisal';

export const BUILDS = ['melee', 'volley', 'control'] as const satisfies readonly School[];

interface Judgement {
  /** How many aim points the bot compares for an aimed card. */
  readonly spots: number;
  /** The most random error in the bot's rating of a reward. The best and worst rewards differ by about 3. */
  readonly ratingError: number;
  /** Whether the bot saves energy for its best card and discards useless cards. */
  readonly patient: boolean;
  /** Whether the bot keeps its deck small and sticks to one school. */
  readonly prunes: boolean;
}

const JUDGEMENT: Record<Skill, Judgement> = {
  novice: { spots: 1, ratingError: 6, patient: false, prunes: false },
  casual: { spots: 3, ratingError: 2, patient: false, prunes: false },
  skilled: { spots: 6, ratingError: 1, patient: true, prunes: true },
  expert: { spots: 14, ratingError: 0.2, patient: true, prunes: true },
};

/** The restrictions that turn an ordinary bot into a baseline. */
export interface BotRestriction {
  readonly build?: School;
  readonly playsNoCards?: boolean;
  readonly skipsRewards?: boolean;
}

const RARITY_WORTH = { common: 1, rare: 1.5, epic: 2.2 };
/** The value per energy that a card needs before the bot plays it. It is multiplied by the wave's toughness. */
const MIN_WORTH_PER_ENERGY = 22;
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

  /** The school that the bot is restricted to, or else the most common one among the rewards it has taken. */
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
    const judged = worths.map((worth) => worth + random.between(0, judgement.ratingError));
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

  /** A random aim point on an enemy or between two, rounded to a sixteenth of a cell. */
  function anySpot(): Point {
    const [first = ORIGIN, other = ORIGIN] = [random.pick(data.enemies), random.pick(data.enemies)];
    const second = Math.abs(first.x - other.x) + Math.abs(first.y - other.y) < 4 ? other : first;
    // 7.8 in place of 8 moves the point slightly toward the tower, which keeps it inside the arena.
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
    const energyNearlyFull = data.energy >= tuning.energy.max - 1;
    const fair =
      MIN_WORTH_PER_ENERGY * (setup.waves[data.wave - 1]?.toughness ?? 1) * (energyNearlyFull ? 0.3 : 1);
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

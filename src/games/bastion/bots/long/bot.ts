import type { Bot, BotProfile, Skill } from '../../../../sim/bots/bot';
import { toTicks } from '../../../../sim/state/ticks';
import { aimOf, type School } from '../../rules/long/cardSchema';
import { openColumns } from '../../rules/long/journey/map';
import type { LongState } from '../../rules/long/LongState';
import type { LongCommand } from '../../rules/long/model';
import { followUpsIn } from './appraisal';
import { choose, chooseRoad, type Taste } from './drafting';
import { aimAt, planFor } from './plans';
import { threatOf, WORTH } from './threat';

interface Judgement extends Taste {
  /** How many aim points it compares for an aimed card. */
  readonly spots: number;
  /** From 0 to 1: how much it holds out for a better use of its energy, and for a pack to finish arriving. */
  readonly patience: number;
}

const JUDGEMENT: Record<Skill, Judgement> = {
  novice: { spots: 1, patience: 0, ratingError: 6, plans: false },
  casual: { spots: 4, patience: 0.6, ratingError: 1.5, plans: true },
  skilled: { spots: 6, patience: 1, ratingError: 1, plans: true },
  expert: { spots: 12, patience: 1, ratingError: 0.3, plans: true },
};

/** After finding nothing worth playing, no bot looks again sooner than this. */
const IDLE_TICKS = toTicks(0.4);
const BUNCHING_TICKS = toTicks(0.7);

export function createBot(
  state: LongState,
  { skill, random, randomShare, reactionTicks }: BotProfile,
  build?: School,
): Bot<LongCommand> {
  const { world } = state;
  const { data, tuning } = world;
  const judgement = { ...JUDGEMENT[skill], build };
  const { spots, patience } = judgement;
  let ticksToAct = reactionTicks;

  function fight(): LongCommand | undefined {
    const { energy, hand, enemies, arrivals } = data;
    const cards = hand.map((copy) => state.cardOf(copy));
    if (!cards.some(({ cost }) => cost <= energy)) return undefined;
    const survey = {
      threats: enemies.map((enemy) => threatOf(world, enemy)),
      followUps: followUpsIn(world),
      spots,
    };
    // Energy is cheap when it is about to overflow, and a place in the hand is dear when a draw is waiting for one.
    const price = patience * WORTH.energy * 1.5 * Math.max(0, 1 - energy / tuning.energy.max);
    const bar = hand.length >= tuning.hand.max ? 1 : 1 + patience * WORTH.card;
    const isBunching = patience === 1 && (arrivals.at(-1)?.tick ?? Infinity) < data.tick + BUNCHING_TICKS;
    const options = cards.map((card, slot) => {
      if (card.cost > energy + 2 * patience) return { slot, score: -Infinity, at: undefined };
      const { worth, at } = planFor(world, card, survey);
      const waits = isBunching && card.target !== 'one' && card.target !== 'keep' && !card.structure;
      return { slot, at, score: (waits ? 0.6 : 1) * worth - price * card.cost };
    });
    const { slot, at, score } = options.reduce((a, b) => (b.score > a.score ? b : a));
    if (score > bar) return { type: 'play', slot, ...at };
    const isStuck = hand.length >= tuning.hand.max && energy > 0.6 * tuning.energy.max && enemies.length > 0;
    if (!isStuck || patience === 0) return undefined;
    const worst = options.reduce((a, b) => (b.score < a.score ? b : a));
    return { type: 'discard', slot: worst.slot };
  }

  function atRandom(): LongCommand | undefined {
    if (data.phase === 'map') return { type: 'go', column: random.pick(openColumns(data)) ?? 0 };
    if (data.phase === 'choice') return choose(state, { plans: false, ratingError: 100 }, random);
    const slot = random.integer(0, tuning.hand.max - 1);
    const [copy, enemy] = [data.hand[slot], random.pick(data.enemies)];
    return copy && enemy && { type: 'play', slot, ...(aimOf(state.cardOf(copy)) && aimAt(enemy, world)) };
  }

  function decide(): LongCommand | undefined {
    if (random.chance(randomShare)) return atRandom();
    if (data.phase === 'fight') return fight();
    return data.phase === 'map' ? chooseRoad(state, judgement, random) : choose(state, judgement, random);
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    const command = decide();
    const isAllowed = command !== undefined && !state.check(command);
    ticksToAct = Math.max(reactionTicks, IDLE_TICKS);
    return isAllowed ? command : undefined;
  };
}

import { hundredths, type DailyFields, type DailyPlan, type Twist } from '../../../sim/levels/daily';
import type { Random } from '../../../sim/state/Random';
import { msg } from '../../../sim/text';
import { ACTS } from '../levels/long/acts';
import { CAMPAIGN } from '../levels/long/campaign';
import type { LongLevel } from '../levels/long/format';
import type { Act } from '../rules/long/setup';

type Fields = DailyFields<LongLevel>;

const KEEP_TOUGHNESS = { greywall: 1.15, highwatch: 1.2, emberhold: 1.35 };
/** By act. */
const ARENA_TOUGHNESS = [1.2, 1.05, 0.78];
const ROWS: Act['rows'] = [
  ['fight', 'fight', 'fight'],
  ['forge', 'trader', 'event'],
  ['fight', 'elite', 'fight'],
  ['rest', 'forge', 'trader'],
];

const TWISTS: readonly Twist<Fields>[] = [
  {
    subject: 'hand',
    text: msg('Your hand holds two cards, and discarding is free.'),
    toughness: 0.88,
    tuning: { hand: { max: 2 }, energy: { discardCost: 0 } },
  },
  {
    subject: 'hand',
    text: msg('Energy comes twice as fast, and cards half as fast.'),
    toughness: 0.6,
    tuning: { energy: { perSecond: 0.8 }, hand: { drawSeconds: 4 } },
  },
  {
    subject: 'deck',
    text: msg('Every card in your deck starts upgraded.'),
    toughness: 1.55,
    change: ({ deck }) => ({ deck: deck.map((card) => `${card}+`) }),
  },
  {
    subject: 'deck',
    text: msg('Two Doubts clog your deck, and you start with 200 gold.'),
    tuning: { spoils: { startingGold: 200 } },
    change: ({ deck }) => ({ deck: [...deck, 'doubt', 'doubt'] }),
  },
  {
    subject: 'keep',
    text: msg('The ballista reaches only half as far.'),
    toughness: 0.9,
    tuning: { keep: { bowshot: 2.8 } },
  },
  {
    subject: 'keep',
    text: msg('You start with three more relics.'),
    toughness: 1.2,
    change: ({ relics, relicPool }, random) => ({
      relics: [...relics, ...random.shuffled(relicPool).slice(0, 3)],
    }),
  },
  {
    subject: 'field',
    text: msg('The whole field is ice: enemies come faster, and slide further when dragged.'),
    change: ({ acts }) => ({ acts: acts.map((act) => ({ ...act, ground: act.ground.map(() => 'ice') })) }),
  },
  {
    subject: 'field',
    text: msg('A wave grows furious after fifteen seconds.'),
    toughness: 0.94,
    tuning: { waves: { rageAfterSeconds: 15 } },
  },
];

function create(random: Random, toughness: number): Fields {
  const base = CAMPAIGN[random.integer(0, 2)] as LongLevel;
  const { mode, keep, arenaRadius, deck, relics, cardPool, relicPool, sites, reinforcements, tuning } = base;
  const arena = random.integer(0, 2);
  const act = ACTS[arena] as Act;
  return {
    ...{ mode, keep, arenaRadius, relics, cardPool, relicPool, sites, reinforcements, tuning },
    deck: [...deck, ...random.shuffled(cardPool).slice(0, 3)],
    acts: [
      {
        ...act,
        rows: ROWS,
        toughness: hundredths(toughness * KEEP_TOUGHNESS[keep] * (ARENA_TOUGHNESS[arena] ?? 1)),
      },
    ],
  };
}

/** Two fights and a champion, for one of the keeps with three cards added to its deck. */
export const DAILY: DailyPlan<Fields> = {
  game: 'bastion',
  twists: TWISTS,
  redraws: { '2027-06-17': 1 },
  create,
};

import * as v from 'valibot';
import { contentSchema } from '../../../../sim/levels/content';
import { originSchema } from '../../../../sim/levels/level';
import { idSchema, listOf, numberIn, seedSchema, tableOf, wholeIn } from '../../../../sim/levels/schemas';
import { RARITIES } from '../tuning';
import { cardsSchema, relicsSchema } from './cardSchema';
import { enemiesSchema } from './enemySchema';
import { ARENAS, KEEP_LOOKS, SITE_LOOKS } from './looks';
import { SECTORS } from './sectors';

const [share, cells, seconds] = [numberIn(0, 1), numberIn(0.1, 20), numberIn(0, 300)];
const [factor, gold] = [numberIn(0.01, 20), wholeIn(0, 10_000)];

/** `sector` is counted from the fight's own turn, which the seed chooses. `at` is in seconds from the wave's start. */
const packSchema = v.object({
  kind: idSchema,
  count: wholeIn(1, 40),
  sector: wholeIn(0, SECTORS - 1),
  at: seconds,
});
export type Pack = v.InferOutput<typeof packSchema>;

const fightSchema = listOf(listOf(packSchema, 1, 12), 1, 5);
/** A list of waves. Each comes when the one before it is dead. */
export type Fight = v.InferOutput<typeof fightSchema>;

export const FIGHT_KINDS = ['fight', 'elite', 'champion'] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];
export const STOP_KINDS = ['fight', 'elite', 'forge', 'trader', 'rest', 'event'] as const;
export type StopKind = (typeof STOP_KINDS)[number] | 'champion';

const actSchema = v.object({
  arena: v.picklist(ARENAS),
  /** Bog slows walkers and takes no trap. On ice they are quicker, and are dragged further. */
  ground: listOf(v.picklist(['firm', 'bog', 'ice']), SECTORS, SECTORS),
  /** It multiplies enemies' health on the act's first row. */
  toughness: factor,
  /** The stops of the map, from the start. The seed orders each row and draws the roads. The champion comes last. */
  rows: listOf(listOf(v.picklist(STOP_KINDS), 1, 3), 0, 9),
  /** The earlier ones come on the earlier rows. */
  fights: listOf(fightSchema, 0, 12),
  elites: listOf(fightSchema, 0, 6),
  champion: fightSchema,
});
export type Act = v.InferOutput<typeof actSchema>;

/** These need one of the deck's cards to be named. */
export const CARD_GAINS = ['upgrade', 'remove', 'duplicate'] as const;
const gainSchema = v.variant('type', [
  v.object({ type: v.picklist(['gold', 'repair', 'harm', 'fortify']), amount: wholeIn(1, 1000) }),
  v.object({ type: v.picklist([...CARD_GAINS, 'curse', 'anyRelic', 'rareCards']) }),
]);
const optionSchema = v.object({ price: v.optional(gold), gains: listOf(gainSchema, 1, 3) });
export type SiteGain = v.InferOutput<typeof gainSchema>;

/** The forge, the rest and the events. The player takes one of the options, or none. */
const sitesSchema = contentSchema(
  SITE_LOOKS,
  { stop: v.picklist(['forge', 'rest', 'event']), options: listOf(optionSchema, 1, 3) },
  {},
);

const tuningSchema = v.object({
  keep: v.object({
    health: wholeIn(1, 10_000),
    radius: numberIn(0.5, 3),
    bladeReach: cells,
    bladeTargets: wholeIn(0, 20),
    bladeDamage: numberIn(0, 1000),
    bladeSeconds: numberIn(0.1, 60),
    bowshot: cells,
    arrowDamage: numberIn(0, 1000),
    arrowSeconds: numberIn(0.1, 60),
  }),
  energy: v.object({
    /** Each wave begins with at least this, and no enemy drains it lower. */
    start: numberIn(0, 20),
    max: wholeIn(1, 20),
    perSecond: numberIn(0, 10),
    discardCost: numberIn(0, 20),
    /** A card that stuns a heavy enemy in its wind-up gives its cost back, up to this. */
    refund: numberIn(0, 20),
  }),
  /** A spent card rests before it can be drawn again. */
  hand: v.object({
    max: wholeIn(1, 6),
    drawSeconds: numberIn(0.1, 60),
    restSeconds: numberIn(0.5, 60),
  }),
  field: v.object({
    buildingRadius: cells,
    /** A trap is three rows. This is the innermost. */
    trapRadius: cells,
    trapGap: numberIn(0.1, 5),
    nearRadius: cells,
    /** What a trap's damage is multiplied by, for an enemy that is dragged over it. */
    draggedDamage: factor,
    bogSpeed: numberIn(0.1, 5),
    iceSpeed: numberIn(0.1, 5),
    iceDrag: numberIn(0.1, 5),
  }),
  status: v.object({
    burnPerSecond: numberIn(0, 1000),
    blazeDamage: numberIn(0, 1000),
    blazeRadius: cells,
    tarSpeed: numberIn(0.1, 1),
    markedDamage: factor,
    shieldRadius: cells,
    shieldedDamage: share,
    bannerDamage: share,
    /** How long a champion reels after charging into a building. */
    crashSeconds: seconds,
    /** How long after a stun an enemy cannot be stunned again. */
    stunGuardSeconds: seconds,
  }),
  waves: v.object({
    leadSeconds: seconds,
    /** Between the members of a pack. */
    gapSeconds: numberIn(0, 5),
    /** Enemies grow furious this long after a wave's last one arrives. */
    rageAfterSeconds: seconds,
    ragePerSecond: numberIn(0.01, 10),
    toughnessPerRow: share,
  }),
  spoils: v.object({
    startingGold: gold,
    gold: tableOf(FIGHT_KINDS, gold),
    choices: wholeIn(1, 3),
    weights: tableOf(RARITIES, numberIn(0.01, 100)),
    /** The chance that a card on offer is upgraded, for each act that is over. */
    upgradedPerAct: share,
    prices: tableOf([...RARITIES, 'relic', 'remove'], gold),
    smallestDeck: wholeIn(1, 20),
  }),
  /** The share of lost health that comes back after a champion. */
  actRepair: share,
  /** The share of its full health that each structure loses after a fight. */
  erosion: share,
  cards: cardsSchema,
  relics: relicsSchema,
  enemies: enemiesSchema,
  sites: sitesSchema,
});
export type Tuning = v.InferOutput<typeof tuningSchema>;

export const setupSchema = v.object({
  origin: originSchema,
  seed: seedSchema,
  mode: v.literal('long'),
  keep: v.picklist(KEEP_LOOKS),
  /** Enemies appear on this circle. */
  arenaRadius: numberIn(4, 20),
  /** What the run starts with. An id with `+` after it is upgraded. */
  deck: listOf(v.pipe(v.string(), v.maxLength(41)), 1, 40),
  relics: listOf(idSchema, 0, 30),
  /** The card that a curse adds. */
  curse: idSchema,
  /** The ids of the cards and relics that are never on offer, with spaces between them. */
  withheld: v.pipe(v.string(), v.maxLength(2000)),
  acts: listOf(actSchema, 1, 5),
  /** Each joins the last wave of every fight of one kind. */
  reinforcements: listOf(v.object({ ...packSchema.entries, joins: v.picklist(FIGHT_KINDS) }), 0, 6),
  tuning: tuningSchema,
});
export type LongSetup = v.InferOutput<typeof setupSchema>;

export function readDeckEntry(entry: string): { card: string; upgraded: boolean } {
  return { card: entry.replace(/\+$/, ''), upgraded: entry.endsWith('+') };
}

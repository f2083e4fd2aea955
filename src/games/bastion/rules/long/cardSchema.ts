import * as v from 'valibot';
import { contentSchema } from '../../../../sim/levels/content';
import { listOf, numberIn, wholeIn } from '../../../../sim/levels/schemas';
import { RARITIES } from '../tuning';
import { CARD_LOOKS, RELIC_LOOKS } from './looks';

// Cards, structures and relics are all made of actions: a target, and the effects that it gets.

/** The first two add damage. The others are shares: 0.5 is half as much again. */
export const STATS = [
  'arrowDamage',
  'bladeDamage',
  'arrowRate',
  'energyRate',
  'drawRate',
  'power',
  'masonry',
  'frailty',
  'income',
] as const;
export type Stat = (typeof STATS)[number];

export const ENEMY_EFFECTS = [
  'damage',
  'arrows',
  'burn',
  'detonate',
  'tar',
  'stun',
  'mark',
  'pull',
  'push',
  'topple',
] as const;
export const KEEP_EFFECTS = [
  'barrier',
  'repair',
  'harm',
  'fortify',
  'mend',
  'energy',
  'draw',
  'sacrifice',
  'gold',
  'curse',
] as const;

const amount = numberIn(0, 1000);
const effectSchema = v.variant('type', [
  v.object({
    type: v.picklist([...ENEMY_EFFECTS, ...KEEP_EFFECTS]),
    amount,
    /** The amount is multiplied by how much of this the keep has. */
    per: v.optional(v.picklist(['barrier', 'structure'])),
  }),
  /** A card's lasts for the fight. */
  v.object({ type: v.literal('boost'), stat: v.picklist(STATS), amount: numberIn(-0.9, 100) }),
]);
export type Effect = v.InferOutput<typeof effectSchema>;

const radius = numberIn(0.1, 8);
const ACTION_FIELDS = {
  /** Which enemies the effects reach. Effects on the keep happen once, whatever it is. */
  target: v.picklist(['keep', 'one', 'area', 'sector', 'all']),
  /** Of an `area`. */
  radius: v.optional(radius),
  only: v.optional(v.picklist(['burning', 'marked', 'heavy', 'near'])),
  effects: listOf(effectSchema, 0, 4),
};
export type Action = v.InferOutput<v.ObjectSchema<typeof ACTION_FIELDS, undefined>>;

/** `always` is for a relic's boosts. A moment that is about an enemy or a structure is aimed there. */
export const MOMENTS = [
  'always',
  'fightStarted',
  'waveStarted',
  'fightWon',
  'rewardSkipped',
  'played',
  'discarded',
  'exhausted',
  'reshuffled',
  'built',
  'fell',
  'struck',
  'killed',
  'stunned',
  'interrupted',
  'dragged',
  'blazed',
  'arrowHit',
  'bladeHit',
] as const;
export type Moment = (typeof MOMENTS)[number];

const triggerSchema = v.object({
  when: v.picklist(MOMENTS),
  every: v.optional(wholeIn(2, 100)),
  /** What the enemy in question must be. */
  subject: ACTION_FIELDS.only,
});
export type Trigger = v.InferOutput<typeof triggerSchema>;

const [health, seconds] = [numberIn(1, 10_000), numberIn(0.25, 60)];
const structureSchema = v.object({
  /** A sector has room for one of each. A building blocks it, and a trap lies in front of the building. */
  plot: v.picklist(['building', 'trap']),
  /** A trap loses 1 each time that it acts. */
  health,
  /** A building with this acts on a timer, and one without it acts on whatever strikes it. */
  seconds: v.optional(seconds),
  /** From the building. Without it, the building watches its own sector. */
  range: v.optional(numberIn(0.5, 20)),
  /** It picks the enemy furthest from the keep, and not the nearest. */
  furthest: v.optional(v.boolean()),
  /** The only enemies that set a trap off. */
  sprungBy: ACTION_FIELDS.only,
});
export type StructureType = v.InferOutput<typeof structureSchema>;

export const KEYWORDS = ['exhaust', 'retain', 'opening'] as const;
export type Keyword = (typeof KEYWORDS)[number];

/** The builds that cards serve, two for each keep. */
export const SCHOOLS = ['any', 'walls', 'hooks', 'volley', 'marks', 'tar', 'pyre'] as const;
export type School = (typeof SCHOOLS)[number];

const cost = wholeIn(0, 10);
const keywords = v.optional(listOf(v.picklist(KEYWORDS), 0, 3));
export const cardsSchema = contentSchema(
  CARD_LOOKS,
  {
    school: v.picklist(SCHOOLS),
    rarity: v.picklist(RARITIES),
    cost,
    keywords,
    ...ACTION_FIELDS,
    /** With either of these, the action is the structure's or waits for the trigger. */
    structure: v.optional(structureSchema),
    trigger: v.optional(triggerSchema),
    /** What the forge changes. `amounts` go to the effects in order. */
    upgrade: v.optional(
      v.object({
        cost: v.optional(cost),
        keywords,
        radius: v.optional(radius),
        amounts: v.optional(listOf(amount, 1, 4)),
        health: v.optional(health),
        seconds: v.optional(seconds),
      }),
    ),
  },
  {},
);
export type Card = v.InferOutput<typeof cardsSchema>[string];

const relicRuleSchema = v.object({ ...triggerSchema.entries, ...ACTION_FIELDS });
export type RelicRule = v.InferOutput<typeof relicRuleSchema>;

export const relicsSchema = contentSchema(
  RELIC_LOOKS,
  {
    /** Only a champion drops it. These are the ones with a price. */
    trophy: v.optional(v.boolean()),
    rules: listOf(relicRuleSchema, 1, 3),
  },
  {},
);
export type Relic = v.InferOutput<typeof relicsSchema>[string];

export function upgraded(card: Card): Card {
  const { amounts = [], health, seconds, ...changed } = card.upgrade ?? {};
  const { structure } = card;
  return {
    ...card,
    ...changed,
    effects: card.effects.map((effect, index) => ({ ...effect, amount: amounts[index] ?? effect.amount })),
    ...(structure && { structure: { ...structure, ...(health && { health }), ...(seconds && { seconds }) } }),
  };
}

/** Where the player must point to play it, if anywhere. */
export function aimOf({ structure, trigger, target }: Card): 'one' | 'area' | 'sector' | undefined {
  if (structure) return 'sector';
  return trigger || target === 'keep' || target === 'all' ? undefined : target;
}

/** Whether it stays in force for the rest of the fight, and so is played only once in each. */
export function isLasting({ structure, trigger, effects }: Card): boolean {
  return !structure && (trigger !== undefined || effects.some(({ type }) => type === 'boost'));
}

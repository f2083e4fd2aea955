import * as v from 'valibot';
import { contentSchema } from '../../../../sim/levels/content';
import { idSchema, listOf, numberIn, wholeIn } from '../../../../sim/levels/schemas';
import { ENEMY_LOOKS } from './looks';

const amount = numberIn(0.1, 100_000);

/** One of a champion's attacks. A stun breaks it off, and so does `breakAt` damage during its wind-up. */
const moveSchema = v.object({
  type: v.picklist(['charge', 'barrage', 'quake', 'summon', 'curse', 'mend']),
  /** Damage, a number of enemies or curses, or a percentage of its own health. */
  amount: numberIn(1, 200),
  /** What it summons. */
  kind: v.optional(idSchema),
  seconds: numberIn(1, 60),
  breakAt: amount,
});
export type Move = v.InferOutput<typeof moveSchema>;

/**
 * `heavy`: a stun in its wind-up gives energy back. `flies`: it passes over buildings and traps. `shield`: it covers
 * itself and those near it from arrows. `banner`: the others in its sector take less damage.
 */
export const TRAITS = ['heavy', 'flies', 'shield', 'banner'] as const;

export const enemiesSchema = contentSchema(
  ENEMY_LOOKS,
  {
    health: amount,
    damage: amount,
    attackSeconds: numberIn(0.25, 60),
    cellsPerSecond: numberIn(0.1, 6),
    radius: numberIn(0.15, 1),
    mass: numberIn(0.1, 1000),
    traits: v.optional(listOf(v.picklist(TRAITS), 0, TRAITS.length)),
    /** How far from the keep's centre it stops, to attack the keep over any building. */
    standOff: v.optional(numberIn(1, 20)),
    /** Taken off every hit but fire. */
    armour: v.optional(amount),
    /** Its damage to a building is multiplied by this. */
    wrecking: v.optional(numberIn(0.1, 100)),
    /** The share of a stun or a drag that it feels. */
    yields: v.optional(numberIn(0.05, 1)),
    /** The energy that each of its attacks takes. */
    drain: v.optional(numberIn(0.1, 10)),
    /** It dies in its own attack. Fire sets the keg off early, among its friends. */
    keg: v.optional(v.object({ damage: amount, radius: numberIn(0.1, 8) })),
    /** They come out when it is broken, or when it attacks. */
    carries: v.optional(v.object({ kind: idSchema, count: wholeIn(1, 12) })),
    /** A champion makes these in turn, each from the next sector. */
    moves: v.optional(listOf(moveSchema, 1, 8)),
  },
  {},
);
export type EnemyEntry = v.InferOutput<typeof enemiesSchema>[string];

/** An entry with every field filled in. All have one shape, which keeps the per-tick loops fast. */
export interface EnemyType extends Record<(typeof TRAITS)[number], boolean> {
  readonly id: string;
  readonly entry: EnemyEntry;
  readonly champion: boolean;
  readonly cellsPerSecond: number;
  readonly attackSeconds: number;
  readonly standOff: number;
  readonly armour: number;
  readonly yields: number;
}

export function toEnemyType(id: string, entry: EnemyEntry): EnemyType {
  const { traits = [], cellsPerSecond, attackSeconds, standOff = 0, armour = 0, yields = 1 } = entry;
  return {
    id,
    entry,
    champion: entry.moves !== undefined,
    heavy: traits.includes('heavy'),
    flies: traits.includes('flies'),
    shield: traits.includes('shield'),
    banner: traits.includes('banner'),
    cellsPerSecond,
    attackSeconds,
    standOff,
    armour,
    yields,
  };
}

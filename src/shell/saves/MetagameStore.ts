import * as v from 'valibot';
import { Collection } from '../../platform/storage/Collection';
import type { LocalStore } from '../../platform/storage/LocalStore';
import { nameSchema } from '../../sim/levels/schemas';
import { summarySchema } from '../../sim/replay/record';
import { PLAYER } from './playerName';

const number = v.pipe(v.number(), v.finite());
const item = {
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  order: v.pipe(v.number(), v.safeInteger()),
};

/** Its `id` is the day and the game, such as `2027-01-31-neon`. Of all its figures, more is better. */
const dailySchema = v.object({
  ...item,
  outcome: v.optional(v.picklist(['lost', 'won'])),
  /** Of the best win. */
  figure: v.optional(number),
  /** From the bots' results, as they first played it here. */
  targets: v.optional(v.object({ silver: number, gold: number })),
});
export type DailyResult = v.InferOutput<typeof dailySchema>;

/** One row of a level's table. The one whose run was last opened has the highest `order`. */
const rivalSchema = v.object({
  ...item,
  /** Runs share a table if they were played on the same level, under the same rules. */
  table: v.string(),
  name: nameSchema,
  isOwn: v.boolean(),
  marks: v.array(v.picklist(['rewound', 'bot'])),
  seed: number,
  summary: summarySchema,
  /** Higher is better: whether it won, and then the game's own figures in turn. */
  rank: v.array(number),
  /** The run as a link's code, if it fits in one. */
  code: v.optional(v.string()),
});
export type Rival = v.InferOutput<typeof rivalSchema>;

/** Its `order` is when it was earned, in milliseconds since 1970. */
const achievementSchema = v.object(item);
export type Earned = v.InferOutput<typeof achievementSchema>;

const list = v.optional(v.array(v.unknown()));
export const METAGAME_FIELDS = {
  player: v.optional(v.unknown()),
  daily: list,
  rivals: list,
  achievements: list,
};
type BackedUp = v.InferOutput<v.ObjectSchema<typeof METAGAME_FIELDS, undefined>>;

/** Positive if `a` is the better. */
export function compareRanks(a: readonly number[], b: readonly number[]): number {
  return a.map((value, index) => value - (b[index] ?? 0)).find(Boolean) ?? 0;
}

const opened = new WeakMap<LocalStore, MetagameStore>();

/** The daily results, the rivals and the achievements. Nothing that is added ever lowers what is there. */
export class MetagameStore {
  readonly daily: Collection<DailyResult>;
  readonly rivals: Collection<Rival>;
  readonly achievements: Collection<Earned>;

  private constructor(private readonly store: LocalStore) {
    this.daily = new Collection(store, 'pathguard.daily.', dailySchema);
    this.rivals = new Collection(store, 'pathguard.rival.', rivalSchema);
    this.achievements = new Collection(store, 'pathguard.achievement.', achievementSchema);
  }

  /** The metagame and the backup load apart, and must share what storage could not hold. */
  static of(store: LocalStore): MetagameStore {
    const own = opened.get(store) ?? new MetagameStore(store);
    opened.set(store, own);
    return own;
  }

  // Each of these three returns false if what it adds holds only for this visit.

  addDaily(other: DailyResult): boolean {
    const own = this.daily.get(other.id) ?? other;
    const figures = [own.figure, other.figure].filter((figure) => figure !== undefined);
    return this.daily.put({
      ...own,
      outcome: other.outcome === 'won' ? 'won' : (own.outcome ?? other.outcome),
      figure: figures.length > 0 ? Math.max(...figures) : undefined,
      targets: own.targets ?? other.targets,
    });
  }

  addRival(other: Rival): boolean {
    const own = this.rivals.get(other.id) ?? other;
    const best = compareRanks(other.rank, own.rank) > 0 ? other : own;
    return this.rivals.put({ ...best, order: Math.max(own.order, other.order) });
  }

  addAchievement(other: Earned): boolean {
    return this.achievements.get(other.id) !== undefined || this.achievements.put(other);
  }

  toBackup(): BackedUp {
    const all = {
      player: this.store.open(PLAYER).value.name,
      daily: this.daily.list(),
      rivals: this.rivals.list(),
      achievements: this.achievements.list(),
    };
    return Object.fromEntries(Object.entries(all).filter(([, { length }]) => length > 0));
  }

  /** Returns how many items could not be read or stored. */
  merge({ player, daily = [], rivals = [], achievements = [] }: BackedUp): number {
    if (v.is(nameSchema, player))
      this.store.open(PLAYER).update((own) => ({ ...own, name: own.name || player }));
    return [
      ...daily.map((json) => v.is(dailySchema, json) && this.addDaily(json)),
      ...rivals.map((json) => v.is(rivalSchema, json) && this.addRival(json)),
      ...achievements.map((json) => v.is(achievementSchema, json) && this.addAchievement(json)),
    ].filter((merged) => !merged).length;
  }
}

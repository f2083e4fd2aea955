import * as v from 'valibot';
import { Collection } from '../../platform/storage/Collection';
import type { LocalStore } from '../../platform/storage/LocalStore';
import { LEVEL_FIELDS, type LevelDocument } from '../../sim/levels/level';
import { hashData } from '../../sim/state/hash';

const { format, game, name, author } = LEVEL_FIELDS;

/** Only its head is checked here. Its game checks the rest when it is opened. */
const documentSchema = v.custom<LevelDocument>((json) =>
  v.is(v.object({ format, game, name, author }), json),
);
const item = {
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  /** The one last opened has the highest. */
  order: v.pipe(v.number(), v.safeInteger()),
  /** Milliseconds since 1970, to tell two of one name apart. */
  savedAt: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(8e15))),
  level: documentSchema,
};

const bestSchema = v.object({ won: v.boolean(), score: v.number(), text: v.string() });
export type Best = v.InferOutput<typeof bestSchema>;

/** Its `id` is the one that its runs are filed under. */
const shelvedSchema = v.object({ ...item, best: v.optional(bestSchema) });
export type Shelved = v.InferOutput<typeof shelvedSchema>;

const draftSchema = v.object({
  ...item,
  /** Until it is edited, the next draft may take its place. */
  edited: v.boolean(),
  /** The author's best winning test, and the hash of the level as it then was. */
  cleared: v.optional(v.object({ hash: v.string(), score: v.number(), clear: v.unwrap(LEVEL_FIELDS.clear) })),
});
export type StoredDraft = v.InferOutput<typeof draftSchema>;

export interface LevelsReport {
  readonly added: number;
  readonly failed: number;
}

export function isBetter(best: Best, than: Best | undefined): boolean {
  return !than || (Number(best.won) - Number(than.won) || best.score - than.score) > 0;
}

const opened = new WeakMap<LocalStore, LevelStore>();

/** The Workshop's shelf of levels to play, and its drafts. */
export class LevelStore {
  readonly shelf: Collection<Shelved>;
  readonly drafts: Collection<StoredDraft>;

  private constructor(store: LocalStore) {
    this.shelf = new Collection(store, 'pathguard.shelf.', shelvedSchema);
    this.drafts = new Collection(store, 'pathguard.draft.', draftSchema);
  }

  /** The Workshop and the backup load apart, and must share what storage could not hold. */
  static of(store: LocalStore): LevelStore {
    const levels = opened.get(store) ?? new LevelStore(store);
    opened.set(store, levels);
    return levels;
  }

  toBackup(): { shelf?: Shelved[]; drafts?: StoredDraft[] } {
    const [shelf, drafts] = [this.shelf.list(), this.drafts.list().filter(({ edited }) => edited)];
    return { ...(shelf.length > 0 && { shelf }), ...(drafts.length > 0 && { drafts }) };
  }

  /** It never lowers a best or replaces a draft: one that differs from this device's is added beside it. */
  merge({ shelf = [], drafts = [] }: { shelf?: unknown[]; drafts?: unknown[] }): LevelsReport {
    const outcomes = [
      ...shelf.map((json) => (v.is(shelvedSchema, json) ? this.mergeShelved(json) : 'failed')),
      ...drafts.map((json) => (v.is(draftSchema, json) ? this.mergeDraft(json) : 'failed')),
    ];
    const count = (wanted: string): number => outcomes.filter((outcome) => outcome === wanted).length;
    return { added: count('added'), failed: count('failed') };
  }

  private mergeShelved(other: Shelved): 'added' | 'known' | 'failed' {
    const own = this.shelf.get(other.id);
    if (!own) return this.shelf.put(other) ? 'added' : 'failed';
    const { best } = other;
    return !best || !isBetter(best, own.best) || this.shelf.put({ ...own, best }) ? 'known' : 'failed';
  }

  private mergeDraft(other: StoredDraft): 'added' | 'known' | 'failed' {
    const text = JSON.stringify(other.level);
    if (this.drafts.list().some(({ level }) => JSON.stringify(level) === text)) return 'known';
    const id = this.drafts.get(other.id) ? hashData(text) : other.id;
    return this.drafts.put({ ...other, id }) ? 'added' : 'failed';
  }
}

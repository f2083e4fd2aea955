import * as v from 'valibot';
import type { LocalStore } from '../../platform/storage/LocalStore';
import { t } from '../../sim/text';
import { entrySchema, type StoredEntry } from './entries';

// IndexedDB cannot be trusted to finish a write as a tab closes, but localStorage can. So a run's last moments
// go there as a "tail", which the library joins to the database's copy when it is next listed.

const PREFIX = 'pathguard.tail.';

/** The two parts of a run file that grow. */
export const listsSchema = v.looseObject({
  commands: v.array(v.unknown()),
  checkpoints: v.array(v.unknown()),
});
export type Lists = v.InferOutput<typeof listsSchema>;

const tailSchema = v.object({
  version: v.literal(1),
  entry: entrySchema,
  replaces: v.optional(entrySchema),
  /** How many of each the database's copy already has. `record` holds the rest. */
  commands: v.number(),
  checkpoints: v.number(),
  record: listsSchema,
});
export type Tail = v.InferOutput<typeof tailSchema>;
export type Lengths = Pick<Tail, 'commands' | 'checkpoints'>;

export interface SavedRun {
  readonly entry: StoredEntry;
  readonly record: Lists;
  /** An earlier stage of the same run, to be removed if nobody has played on from it meanwhile. */
  readonly replaces?: StoredEntry;
}

export function writeTail(store: LocalStore, { entry, record, replaces }: SavedRun, written: Lengths): void {
  const rest = {
    ...record,
    commands: record.commands.slice(written.commands),
    checkpoints: record.checkpoints.slice(written.checkpoints),
  };
  const tail: Tail = { version: 1, entry, replaces, ...written, record: rest };
  store.attempt((backend) => backend.setItem(PREFIX + entry.id, JSON.stringify(tail)));
}

/** Removes the entry's tail, unless a later one has been written. */
export function dropTail(store: LocalStore, { id, order = 0 }: StoredEntry): void {
  const tail = store.peek(PREFIX + id);
  if (v.is(tailSchema, tail) && (tail.entry.order ?? 0) <= order)
    store.attempt((backend) => backend.removeItem(PREFIX + id));
}

export function readTails(store: LocalStore): Tail[] {
  const found = store
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => store.peek(key));
  const tails = found.filter((tail) => v.is(tailSchema, tail));
  if (tails.length < found.length)
    store.tell(
      t(
        'The last moments of a saved run are damaged, or come from a newer release. They are kept, but cannot be used.',
      ),
    );
  return tails;
}

/** The whole run. Undefined if the copy that the tail continues is gone. */
export function joinTail(tail: Tail, stored: unknown): Lists | undefined {
  const base = v.is(listsSchema, stored) ? stored : { commands: [], checkpoints: [] };
  if (base.commands.length < tail.commands) return undefined;
  const join = (list: keyof Lengths): unknown[] => [...base[list].slice(0, tail[list]), ...tail.record[list]];
  return { ...tail.record, commands: join('commands'), checkpoints: join('checkpoints') };
}

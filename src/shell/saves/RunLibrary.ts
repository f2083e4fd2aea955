import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import type { LocalStore } from '../../platform/storage/LocalStore';
import type { RunRecord } from '../../sim/replay/record';
import { entrySchema, type Entry } from './entries';

const TAIL = 'pathguard.tail.';
const lists = v.looseObject({ commands: v.array(v.unknown()), checkpoints: v.array(v.unknown()) });

/** What a run has gained since it was last in the database. The counts say where that copy ended. */
const tailSchema = v.object({
  version: v.literal(1),
  entry: entrySchema,
  commands: v.number(),
  checkpoints: v.number(),
  record: lists,
});

export type Written = Record<'commands' | 'checkpoints', number>;

/**
 * Runs live in IndexedDB, which has room and never blocks a frame. It cannot be trusted to finish as a tab
 * closes, so a run's last moments go to localStorage as a tail, and are joined on at the next visit.
 */
export class RunLibrary {
  private store: UseStore | undefined;
  private joined: Promise<unknown> | undefined;

  constructor(private readonly localStore: LocalStore) {}

  /** The newest first. An entry that cannot be read is left alone, and the player is told. */
  async list(game?: string): Promise<Entry[]> {
    await (this.joined ??= this.joinTails());
    const stored = await this.attempt(async (store) => {
      const names = (await keys<string>(store)).filter((key) => key.startsWith('entry '));
      return getMany<unknown>(names, store);
    });
    const entries = stored?.filter((entry) => v.is(entrySchema, entry)) ?? [];
    if (entries.length < (stored?.length ?? 0))
      this.localStore.tell(
        'A saved run is damaged, or comes from a newer release. It is kept, but cannot be opened.',
      );
    return entries
      .filter((entry) => entry.game === (game ?? entry.game))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Unchecked: it may be damaged, or from a newer release. */
  recordOf({ id }: Pick<Entry, 'id'>): Promise<unknown> {
    return this.attempt((store) => get<unknown>(`record ${id}`, store));
  }

  /** False if it could not be saved. */
  async save(entry: Entry, record: unknown): Promise<boolean> {
    const write = (store: UseStore): Promise<void> =>
      setMany(
        [
          [`entry ${entry.id}`, entry],
          [`record ${entry.id}`, record],
        ],
        store,
      );
    return (await this.attempt((store) => write(store).then(() => true))) ?? false;
  }

  async remove({ id }: Pick<Entry, 'id'>): Promise<void> {
    await this.attempt((store) => delMany([`entry ${id}`, `record ${id}`], store));
  }

  /** It is done by the time that this returns. */
  saveTail(entry: Entry, record: RunRecord, written: Written): void {
    const rest = {
      ...record,
      commands: record.commands.slice(written.commands),
      checkpoints: record.checkpoints.slice(written.checkpoints),
    };
    this.localStore.attempt((backend) =>
      backend.setItem(TAIL + entry.id, JSON.stringify({ version: 1, entry, ...written, record: rest })),
    );
  }

  dropTail(id: string): void {
    this.localStore.attempt((backend) => backend.removeItem(TAIL + id));
  }

  private async joinTails(): Promise<void> {
    for (const key of this.localStore.keys().filter((name) => name.startsWith(TAIL))) {
      const tail = this.localStore.peek(key);
      if (!v.is(tailSchema, tail)) {
        this.localStore.tell(
          'The last moments of a saved run are damaged, or come from a newer release. They are kept, but cannot be used.',
        );
        continue;
      }
      const { entry, record } = tail;
      const saved = await this.attempt((store) => get<unknown>(`entry ${entry.id}`, store));
      const found = await this.recordOf(entry);
      const base = v.is(lists, found) ? found : { commands: [], checkpoints: [] };
      const useless =
        (v.is(entrySchema, saved) && saved.savedAt > entry.savedAt) || base.commands.length < tail.commands;
      const join = (list: keyof Written): unknown[] => [...base[list].slice(0, tail[list]), ...record[list]];
      if (
        useless ||
        (await this.save(entry, { ...record, commands: join('commands'), checkpoints: join('checkpoints') }))
      )
        this.dropTail(entry.id);
    }
  }

  /** Undefined if storage is blocked or full. */
  private async attempt<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work((this.store ??= createStore('pathguard', 'runs')));
    } catch {
      this.localStore.tellUnusable();
      return undefined;
    }
  }
}

import { createStore, delMany, get, promisifyRequest, set, setMany, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import type { LocalStore } from '../../platform/storage/LocalStore';
import { t } from '../../sim/text';
import type { ResultText } from '../session/LevelCatalog';
import { entrySchema, newestFirst, type Entry, type StoredEntry } from './entries';
import { dropTail, joinTail, readTails, type SavedRun } from './tails';

const COUNTER = 'pathguard.runOrder';

export interface ListedGame {
  readonly id: string;
  readonly resultText: ResultText;
  /** For a game whose campaign loads apart from the rest: which addresses and runs are the campaign's. */
  readonly campaign?: { hasPlace(place: string): boolean; hasRun(summary: object): boolean };
}

/** Whether nobody has played on from `entry`. `order` cannot tell, since `refile` changes it too. */
function isSameStage(stored: unknown, entry: StoredEntry): boolean {
  return (
    v.is(entrySchema, stored) &&
    stored.savedAt === entry.savedAt &&
    stored.summary.tick === entry.summary.tick
  );
}

/** The saved runs of every game. They live in IndexedDB, which has room and never blocks a frame. */
export class RunLibrary {
  /** The entries as last read, with this tab's writes since. */
  private entries = new Map<string, Entry>();
  /** The counter's value while `entries` is current. Every write by any tab raises the counter. */
  private currentAt: number | undefined;
  /** Runs that the database does not have yet. If storage is blocked or full, they stay here for the visit. */
  private readonly unsaved = new Map<string, SavedRun>();
  private highestOrder = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: LocalStore,
    private readonly games: readonly ListedGame[],
    private readonly database: UseStore = createStore('pathguard', 'runs'),
  ) {}

  /** Whether `known` is sure to be what `list` would give. It lets a level start without waiting for the database. */
  get isCurrent(): boolean {
    return this.currentAt !== undefined && this.currentAt === this.readCounter();
  }

  /** The entries as of the last `list`, the newest first. */
  known(game?: string): Entry[] {
    return [...this.entries.values()]
      .filter((entry) => entry.game === (game ?? entry.game))
      .sort(newestFirst);
  }

  /** The newest first. An entry that cannot be read is left alone, and the player is told. */
  async list(game?: string): Promise<Entry[]> {
    await this.enqueue(async (database) => {
      const counter = this.readCounter();
      await this.joinTails(database).catch(() => this.store.tellUnusable());
      const range = IDBKeyRange.bound('entry ', 'entry \uffff');
      const stored = await database('readonly', (table) => promisifyRequest<unknown[]>(table.getAll(range)));
      const readable = stored.filter((entry) => v.is(entrySchema, entry));
      if (readable.length < stored.length)
        this.store.tell(
          t('A saved run is damaged, or comes from a newer release. It is kept, but cannot be opened.'),
        );
      this.entries = new Map();
      for (const entry of readable) this.remember({ entry });
      for (const run of this.unsaved.values()) this.remember(run);
      this.currentAt = counter;
    });
    return this.known(game);
  }

  /** Unchecked: it may be missing, damaged, or from a newer release. */
  async recordOf({ id }: Pick<Entry, 'id'>): Promise<unknown> {
    return this.unsaved.get(id)?.record ?? this.enqueue((database) => get<unknown>(`record ${id}`, database));
  }

  /** An `order` above that of every saved run. */
  nextOrder(): number {
    const wasCurrent = this.isCurrent;
    const order = (this.highestOrder = Math.max(this.readCounter() ?? 0, this.highestOrder) + 1);
    this.store.attempt((backend) => backend.setItem(COUNTER, String(order)));
    this.currentAt = wasCurrent ? order : undefined;
    return order;
  }

  /** It is listed at once. Resolves to false if it could not be stored. */
  async save(run: SavedRun): Promise<boolean> {
    const { id } = run.entry;
    this.unsaved.set(id, run);
    this.remember(run);
    const saved = await this.enqueue((database) => this.write(database, run));
    if (saved && this.unsaved.get(id) === run) this.unsaved.delete(id);
    return saved ?? false;
  }

  /** Makes a run the newest, with this standing. Its record stays as it is. */
  async refile(old: Entry, standing: Entry['standing']): Promise<void> {
    const entry = { ...old, standing, order: this.nextOrder() };
    const waiting = this.unsaved.get(entry.id);
    if (waiting) return void (await this.save({ ...waiting, entry }));
    this.remember({ entry });
    await this.enqueue(async (database) => {
      // Another tab may have played on, or replaced it.
      if (!isSameStage(await get(`entry ${entry.id}`, database), old)) return;
      await set(`entry ${entry.id}`, entry, database);
      this.remember({ entry });
      this.nextOrder();
    });
  }

  async remove({ id }: Pick<Entry, 'id'>): Promise<void> {
    this.entries.delete(id);
    this.unsaved.delete(id);
    await this.enqueue((database) => delMany([`entry ${id}`, `record ${id}`], database));
  }

  /** Fills in the level, which stored data 1 lacks, and words the result as this release does. */
  complete(entry: StoredEntry): Entry {
    const text = this.games.find(({ id }) => id === entry.game)?.resultText;
    const level = entry.level ?? entry.place ?? text?.levelAtBareAddress?.(entry.summary) ?? '';
    return { ...entry, level, result: text?.describeRun(entry.summary) ?? entry.result };
  }

  private remember({ entry, replaces }: Omit<SavedRun, 'record'>): void {
    if (replaces && isSameStage(this.entries.get(replaces.id), replaces)) {
      this.entries.delete(replaces.id);
      this.unsaved.delete(replaces.id);
    }
    this.entries.set(entry.id, this.complete(entry));
    this.highestOrder = Math.max(this.highestOrder, entry.order ?? 0);
  }

  private async write(database: UseStore, { entry, record, replaces }: SavedRun): Promise<true> {
    await setMany(
      [
        [`entry ${entry.id}`, entry],
        [`record ${entry.id}`, record],
      ],
      database,
    );
    dropTail(this.store, entry);
    if (replaces && isSameStage(await get(`entry ${replaces.id}`, database), replaces))
      await delMany([`entry ${replaces.id}`, `record ${replaces.id}`], database);
    // A tab that listed the runs while this write was on its way has to list them again.
    this.nextOrder();
    return true;
  }

  private async joinTails(database: UseStore): Promise<void> {
    // The oldest first, since a later one may replace it.
    for (const tail of readTails(this.store).sort((a, b) => newestFirst(b.entry, a.entry))) {
      const { entry, replaces } = tail;
      if (this.unsaved.has(entry.id)) continue;
      const saved = await get<unknown>(`entry ${entry.id}`, database);
      const outdated = v.is(entrySchema, saved) && newestFirst(saved, entry) < 0;
      const record = !outdated && joinTail(tail, await get(`record ${entry.id}`, database));
      if (!record) dropTail(this.store, entry);
      else {
        const run = { entry, record, replaces };
        // If the database is full, the run can still be resumed from memory.
        this.unsaved.set(entry.id, run);
        this.remember(run);
        await this.write(database, run).then(
          () => this.unsaved.delete(entry.id),
          () => this.store.tellUnusable(),
        );
      }
    }
  }

  private readCounter(): number | undefined {
    const counter = this.store.attempt((backend) => Number(backend.getItem(COUNTER)));
    return counter === undefined || Number.isSafeInteger(counter) ? counter : 0;
  }

  /** One piece of work at a time, so that a listing never sees half of a save. Undefined if storage is blocked or full. */
  private enqueue<Result>(work: (database: UseStore) => Promise<Result>): Promise<Result | undefined> {
    const done = this.queue.then(() => work(this.database)).catch(() => void this.store.tellUnusable());
    this.queue = done;
    return done;
  }
}

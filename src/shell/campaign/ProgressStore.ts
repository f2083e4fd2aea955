import * as v from 'valibot';
import type { LocalStore, Stored, StoredFormat } from '../../platform/storage/LocalStore';
import { mergeByKey, mergeResults, resultsSchema, type Results } from './results';

const schema = v.object({
  version: v.literal(1),
  games: v.record(v.string(), resultsSchema),
  /** The games whose completion screen has been earned and not yet shown. */
  finalesDue: v.array(v.string()),
});
export type Progress = v.InferOutput<typeof schema>;

export const PROGRESS: StoredFormat<Progress> = {
  key: 'pathguard.progress',
  holds: 'results',
  schema,
  initial: { version: 1, games: {}, finalesDue: [] },
};

/** A stored format that holds results, and how to read them out of it. */
export interface ResultsFormat<
  Value extends { version: number } = { version: number },
> extends StoredFormat<Value> {
  /** By game. */
  resultsIn(value: Value): Progress['games'];
}

const CURRENT: ResultsFormat<Progress> = { ...PROGRESS, resultsIn: ({ games }) => games };

/** Every game's stars and records. What earlier releases stored stays where it is, and is merged in as it is read. */
export class ProgressStore {
  /** Today's and the earlier ones. A backup may hold any of them. */
  readonly formats: readonly ResultsFormat[];
  private readonly stored: Stored<Progress>;
  private games: Progress['games'] = {};

  constructor(store: LocalStore, earlier: readonly ResultsFormat[]) {
    this.formats = [CURRENT, ...earlier];
    this.stored = store.open(PROGRESS);
    const sources = this.formats.map((format) => ({ format, stored: store.open(format) }));
    const read = (): void => {
      const found = sources.map(({ format, stored }) => format.resultsIn(stored.value));
      this.games = found.reduce((own, other) => mergeByKey(own, other, mergeResults));
    };
    for (const { stored } of sources) stored.onChange.listen(read);
    read();
  }

  resultsOf(game: string): Results {
    return this.games[game] ?? {};
  }

  /** For a backup. What a newer release has stored is given as it is. */
  toJson(): unknown {
    return this.stored.fromNewerRelease ?? { ...PROGRESS.initial, games: this.games };
  }

  /** Never lowers a result. False if it holds only for this visit. */
  merge(games: Progress['games']): boolean {
    return this.stored.update((progress) => ({
      ...progress,
      games: mergeByKey(progress.games, games, mergeResults),
    }));
  }

  isFinaleDue(game: string): boolean {
    return this.stored.value.finalesDue.includes(game);
  }

  setFinaleDue(game: string, due: boolean): void {
    this.stored.update(({ finalesDue, ...rest }) => ({
      ...rest,
      finalesDue: [...finalesDue.filter((other) => other !== game), ...(due ? [game] : [])],
    }));
  }
}

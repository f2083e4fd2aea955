import type { Level, Pack } from '../../sim/levels/level';
import { choose, starsOf } from '../../sim/state/Rules';
import type { Run } from '../../sim/state/Run';
import { translateName } from '../../sim/text';
import type { Entry } from '../saves/entries';
import type { LevelCatalog } from '../session/LevelCatalog';
import type { ProgressStore } from './ProgressStore';
import { beats, NO_RESULT, type Figures, type LevelResult } from './results';

/** How many levels are open beyond the furthest one won. With two, one hard level never blocks the way. */
const OPEN_AHEAD: Record<Pack, number> = { original: Infinity, campaign: 2, extra: Infinity };

/** One level, as a level select shows it. */
export interface LevelChoice {
  readonly id: string;
  readonly name: string;
  readonly stars: number;
  readonly medals: readonly string[];
  readonly records: Figures;
  readonly locked: boolean;
  /** The run that opening it would resume. */
  readonly unfinished: Entry | undefined;
}

/** The part of the campaign that a game sees. The shell alone keeps results. */
export type GameCampaign = Omit<Campaign, 'keep'>;

/** Where the player stands in one game: which levels are open, and the stars and records on each. */
export class Campaign {
  constructor(
    private readonly progress: ProgressStore,
    private readonly catalog: LevelCatalog,
    private readonly unfinishedRun: (level: string) => Entry | undefined,
  ) {}

  /** From the win that leaves no level of a pack without a star, until `markFinaleShown`. */
  get finaleDue(): boolean {
    return this.progress.isFinaleDue(this.catalog.rules.id);
  }

  markFinaleShown(): void {
    this.progress.setFinaleDue(this.catalog.rules.id, false);
  }

  /** In the order of play. A run that has been begun on a level, as by taking over a friend's, opens it. */
  levels(pack: Pack): LevelChoice[] {
    const levels = this.catalog.rules.levels.filter((level) => level.pack === pack);
    const furthestWon = levels.findLastIndex(({ id }) => this.resultOn(id).stars > 0);
    const groupOf = (index: number): number => Math.floor(index / (this.catalog.groupSize ?? 1));
    const lastOpen = groupOf(furthestWon) + (this.catalog.openAhead?.[pack] ?? OPEN_AHEAD[pack]);
    return levels.map(({ id, document }, index) => {
      const { stars, medals = [], revision, records } = this.resultOn(id);
      const unfinished = this.unfinishedRun(id);
      const opener = this.catalog.openedBy?.(id);
      return {
        id,
        name: translateName(document.name),
        stars,
        medals,
        records: revision === document.revision ? records : {},
        locked: (opener ? this.resultOn(opener).stars === 0 : groupOf(index) > lastOpen) && !unfinished,
        unfinished,
      };
    });
  }

  level(id: string): LevelChoice {
    return choose('level', id, this.packAround(id), (level) => level.id);
  }

  /** The next level of the same pack. Undefined after the last, or after a level that is not shipped. */
  after(id: string): LevelChoice | undefined {
    return this.packAround(id).find((_, index, levels) => levels[index - 1]?.id === id);
  }

  /** Undefined once every level of the pack has a star. */
  firstUnwon(pack: Pack): LevelChoice | undefined {
    return this.levels(pack).find(({ stars }) => stars === 0);
  }

  stars(pack: Pack): { earned: number; most: number } {
    const levels = this.levels(pack);
    return {
      earned: levels.reduce((sum, { stars }) => sum + stars, 0),
      most: levels.length * this.catalog.rules.topStars,
    };
  }

  /** The records that a new run of this level and seed could beat. */
  recordsOn(id: string, seed: number): Figures {
    const { revision, records, bySeed } = this.resultOn(id);
    if (revision !== this.shipped(id)?.document.revision) return {};
    return this.isDaily(id) ? (bySeed[seed] ?? {}) : records;
  }

  /** Call after every tick of a run that earns stars. It writes only when something is gained. */
  keep({ rules, level, setup, state }: Run, setsRecords: boolean): void {
    if (!level?.pack) return;
    const { id, pack, document } = level;
    const stars = starsOf(rules, state);
    const figures = setsRecords ? this.catalog.recordsOf(state) : {};
    const medals = this.catalog.medalsOf?.(state);
    const held = this.resultOn(id);
    if (
      stars <= held.stars &&
      !medals?.some((medal) => !held.medals?.includes(medal)) &&
      !beats(figures, this.recordsOn(id, setup.seed))
    )
      return;

    const wasUnwon = this.firstUnwon(pack) !== undefined;
    const records = this.isDaily(id) ? { bySeed: { [setup.seed]: figures } } : { records: figures };
    this.progress.merge({
      [rules.id]: {
        [id]: {
          ...NO_RESULT,
          stars,
          ...(medals && { medals: [...medals] }),
          revision: document.revision,
          ...records,
        },
      },
    });
    if (this.catalog.hasFinale && wasUnwon && !this.firstUnwon(pack))
      this.progress.setFinaleDue(rules.id, true);
  }

  private isDaily(id: string): boolean {
    return this.catalog.seeds?.[id] === 'daily';
  }

  private shipped(id: string): Level | undefined {
    return this.catalog.rules.levels.find((level) => level.id === id);
  }

  private packAround(id: string): LevelChoice[] {
    const pack = this.shipped(id)?.pack;
    return pack ? this.levels(pack) : [];
  }

  private resultOn(id: string): LevelResult {
    const results = this.progress.resultsOf(this.catalog.rules.id);
    return Object.hasOwn(results, id) ? (results[id] as LevelResult) : NO_RESULT;
  }
}

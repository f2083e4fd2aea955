import type { StoredFormat } from '../../platform/storage/LocalStore';
import type { AnyState, Summary } from '../../sim/state/GameState';
import type { Rules, Seeded } from '../../sim/state/Rules';
import type { Figures } from '../saves/entries';

export interface Versioned {
  version: number;
}

/** A game's results, as the launcher, the library and a backup need them before the game has loaded. */
export interface Progress<Results extends Versioned = Versioned> {
  readonly format: StoredFormat<Results>;
  /** Keeps the better of each result. */
  merge(own: Results, other: Results): Results;
  /** Empty if there is nothing to show yet. */
  describe(results: Results): string;
  /** How a saved run stands or ended, such as "Wave 12". */
  describeRun(summary: Summary): string;
  /** The level of a run that stored data 1 filed under the game's bare address, and under no level. */
  levelAtBareAddress?(summary: Summary): string;
}

/** What the shell needs to know of a game to open its levels and keep its results. It draws nothing, so jest can run it. */
export interface LevelCatalog<
  Setup extends Seeded = Seeded,
  State extends AnyState<never> = AnyState<never>,
  Results extends Versioned = Versioned,
> {
  readonly rules: Rules;
  readonly progress: Progress<Results>;
  /** The game's screens that are not levels, such as its title. Like a level, each has an address. */
  readonly pages?: readonly string[];
  /** The page or level at the game's bare address. Without one, that address leads to the run in progress or the default level. */
  readonly front?: string;
  /** The level behind the pages. Without one, it is the level last played. */
  readonly backdropLevel?: string;
  /** Where the seed of a new run comes from, if no link gives one. Undefined if only bots read it. */
  readonly seeds?: Readonly<Record<string, 'daily' | 'random'>>;
  defaultLevel(results: Results): string;
  isLocked?(level: string, results: Results): boolean;
  /** The page to show in place of the one asked for, if there is one. */
  redirect?(page: string, results: Results): string | undefined;
  levelOf(setup: Setup): string;
  /** What the player knows the level as. */
  titleOf(setup: Setup): string;
  /** Of the finished runs on a level, the one with the highest score is its best. */
  scoreOf(summary: Summary): number;
  /** The records that a run with this setup could beat. */
  bestOn(results: Results, setup: Setup): Figures;
  /** Called after every tick of a run that earns stars. It returns `results` itself if nothing is gained. */
  withResult(results: Results, state: State, setsRecords: boolean): Results;
}

import type { BaseSetup, Pack } from '../../sim/levels/level';
import type { AnyState, Summary } from '../../sim/state/GameState';
import type { Rules } from '../../sim/state/Rules';
import type { GameCampaign } from '../campaign/Campaign';
import type { Figures, Results } from '../campaign/results';

/** How a game words its results. The launcher and the library need it before the game has loaded. */
export interface ResultText {
  /** Empty if there is nothing to show yet. */
  describe(results: Results): string;
  /** How a saved run stands or ended, such as "Wave 12". */
  describeRun(summary: Summary): string;
  /** The level of a run that stored data 1 filed under the game's bare address, and under no level. */
  levelAtBareAddress?(summary: Summary): string;
}

/** What the shell needs to know of a game to open its levels and keep its results. It draws nothing, so jest can run it. */
export interface LevelCatalog<
  Setup extends BaseSetup = BaseSetup,
  State extends AnyState<never> = AnyState<never>,
> {
  readonly rules: Rules;
  readonly resultText: ResultText;
  /** The game's screens that are not levels, such as its title. Like a level, each has an address. */
  readonly pages?: readonly string[];
  /** The page or level at the game's bare address. Without one, that address leads to the run in progress or the default level. */
  readonly front?: string;
  /** The level behind the pages. Without one, it is the level last played. */
  readonly backdropLevel?: string;
  /** Where the seed of a new run comes from, if no link gives one. Undefined if only bots read it. A daily level keeps records for each seed. */
  readonly seeds?: Readonly<Record<string, 'daily' | 'random'>>;
  /** How many levels of a pack are open beyond the furthest one won, if not the usual number. */
  readonly openAhead?: Partial<Record<Pack, number>>;
  /** Its levels open in groups of this many, such as ranks, and `openAhead` counts groups. */
  readonly groupSize?: number;
  /** Whether it has a completion screen. */
  readonly hasFinale?: boolean;

  /** The level that must be won before this one opens, if there is one. */
  openedBy?(level: string): string | undefined;
  /** Without this, it is the first level. */
  defaultLevel?(campaign: GameCampaign): string | undefined;
  /** The page to show in place of the one asked for, if there is one. */
  redirect?(page: string, campaign: GameCampaign): string | undefined;
  /** What Replays calls a level, if its name is not enough. */
  titleOf?(name: string, setup: Setup): string;
  /** Of the finished runs on a level, the one with the highest score is its best. */
  scoreOf(summary: Summary): number;
  /** What the run has earned or found, to be kept for good. */
  medalsOf?(state: State): readonly string[];
  /** The run's figures so far, each of which may be a record. */
  recordsOf(state: State): Figures;
}

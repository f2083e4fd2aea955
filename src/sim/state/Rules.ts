import type { GenericSchema } from 'valibot';
import type { Bot, BotProfile } from '../bots/bot';
import type { Point } from '../geometry/Route';
import type { BaseSetup, Level, LevelFormat } from '../levels/level';
import { t } from '../text';
import type { AnyState } from './GameState';

/** A reference bot to compare the skills against, such as one that builds at random. It has an expert's reactions. */
export interface Baseline<State, Command, Setup = BaseSetup> {
  readonly name: string;
  /** Whether `balance` plays it on a level. Without this, it plays it on all. */
  appliesTo?(setup: Setup): boolean;
  createBot(state: State, profile: BotProfile): Bot<Command>;
}

/** The game with one tower, card or rule removed or changed, to measure its effect on the win rate. */
export interface Variant<Setup = BaseSetup> {
  readonly name: string;
  /** Each is a `path=value`, as `--set` takes. */
  readonly changes?: readonly string[];
  /** For changes that depend on the level. It returns none if the level lacks the piece, and that level is skipped. */
  changesFor?(setup: Setup): readonly string[];
}

/** A number that the balance harness reads from each finished run. */
export interface Figure<State, Command> {
  readonly name: string;
  readonly kind: 'median' | 'mean';
  of(state: State, commands: readonly { readonly command: Command }[]): number;
}

/** How the rating finds where on the board a run went wrong. */
export interface LossMap<State = AnyState, Event = unknown> {
  /** The enemies whose ways are remembered, in case they get through. */
  follow?(state: State): readonly Readonly<Point & { id: number }>[];
  /** If the event is a loss: its place, or the id of the enemy that got through. `followed` is as last seen. */
  blame(event: Event, state: State, followed: readonly number[]): Readonly<Point> | number | undefined;
}

/** What a review needs to know of a game. */
export interface ReviewRules<State = AnyState, Event = unknown> {
  /** The summary field that holds what the player has to spend. */
  readonly money?: string;
  /** Whether a run is judged by the `seconds` in its summary, and not by winning. */
  readonly isRace?: boolean;
  /** If the event is a setback: the game's own name for its cause, and its size. */
  mishap(event: Event, state: State): { readonly cause: string; readonly amount: number } | undefined;
  /** The summary field that counts a run's stages, where that is not the wave of `marks`. */
  stageField?(state: State): string | undefined;
  authorSeconds?(level: string): number | undefined;
  /** For a level that the player may turn endless. */
  wentEndless?(state: State): boolean;
}

/** A game without its view: all that is needed to play it, record it and play it again. */
export interface Rules<
  Setup extends BaseSetup = BaseSetup,
  Command = unknown,
  State extends AnyState<Command> = AnyState<Command>,
> extends LevelFormat<Setup> {
  readonly id: string;
  /** Increase this for any change that would alter the replay of a released run. */
  readonly version: number;
  /** It validates external input: a file, the command line or the console. */
  readonly commandSchema: GenericSchema<unknown, Command>;
  /** In the order of play. The first is the default. */
  readonly levels: readonly Level<Setup>[];
  /** Names of the summary fields that put marks on the replay timeline: when `wave` changes, and when `life` drops. */
  readonly marks?: { readonly wave?: string; readonly life?: string };
  readonly baselines: readonly Baseline<State, Command, Setup>[];
  /** The levels that `balance` plays unless it is told which. Without this, it plays all the original ones. */
  readonly balancedLevels?: readonly string[];
  readonly variants?: readonly Variant<Setup>[];
  readonly figures: readonly Figure<State, Command>[];
  readonly lossMap?: LossMap<State>;
  readonly review?: ReviewRules<State>;
  /** The rating counts a longer run as lost, if the usual limit is too long for this game. */
  readonly ratedSeconds?: number;
  /** How easy the rating takes a win to have been, from 0 to 1, where the stars do not say. */
  easeOfWin?(state: State): number | undefined;
  /** The stars of the top result. */
  readonly topStars: number;
  /** `version` is the run's own, which is older than today's if the run is. */
  createState(setup: Setup, version: number): State;
  createBot(state: State, profile: BotProfile): Bot<Command>;
  /** From 1 to `topStars`, for a run that is won. */
  starsForWin(state: State): number;
  /** For the solver: of two runs that have stopped, the one that got further scores higher. */
  scoreOf(state: State): number;
  isEndless?(setup: Setup): boolean;
  /** Whether `next`, sent straight after `command` on the same tick, leaves no trace of it. A link then omits it. */
  supersedes?(next: Command, command: Command): boolean;
}

/** 0 unless the run is won. */
export function starsOf(rules: Rules, state: AnyState): number {
  return state.data.outcome === 'won' ? rules.starsForWin(state) : 0;
}

/** Finds an item by name, or throws an error that lists the valid names. */
export function choose<Item>(
  what: string,
  name: unknown,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Item {
  const found = items.find((item) => nameOf(item) === name);
  if (found !== undefined) return found;
  const values = { what, name: String(name).slice(0, 40), names: items.map(nameOf).join(', ') };
  throw new RangeError(t('Unknown {what} "{name}". Choose from: {names}.', values));
}

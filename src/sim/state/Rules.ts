import type { GenericSchema } from 'valibot';
import type { Bot, BotProfile } from '../bots/bot';
import type { AnyState } from './GameState';

export interface Seeded {
  readonly seed: number;
}

/** One way to set a game up. A game may call it a level, mode, track or night on screen. */
export interface Level<Setup> {
  readonly name: string;
  /** If true, the balance harness skips this level unless `--course` names it or is `all`. */
  readonly onRequest?: boolean;
  createSetup(seed: number): Setup;
}

/** A reference bot to compare the skills against, such as one that builds at random. It has an expert's reactions. */
export interface Baseline<State, Command> {
  readonly name: string;
  createBot(state: State, profile: BotProfile): Bot<Command>;
}

/** The game with one tower, card or rule removed or changed, to measure its effect on the win rate. */
export interface Variant {
  readonly name: string;
  /** Each is a `path=value`, as `--set` takes. */
  readonly changes: readonly string[];
}

/** A number that the balance harness reads from each finished run. */
export interface Figure<State> {
  readonly name: string;
  readonly kind: 'median' | 'mean';
  of(state: State): number;
}

/** A game without its view: all that is needed to play it, record it and play it again. */
export interface Rules<
  Setup extends Seeded = Seeded,
  Command = unknown,
  State extends AnyState<Command> = AnyState<Command>,
> {
  readonly id: string;
  /** Increase this for any change that would alter the replay of a released run. */
  readonly version: number;
  /** These schemas validate external input: a file, the command line or the console. */
  readonly setupSchema: GenericSchema<unknown, Setup>;
  readonly commandSchema: GenericSchema<unknown, Command>;
  /** The first is the default. */
  readonly levels: readonly Level<Setup>[];
  /** Names of the summary fields that put marks on the replay timeline: when `wave` changes, and when `life` drops. */
  readonly marks?: { readonly wave?: string; readonly life?: string };
  readonly baselines: readonly Baseline<State, Command>[];
  readonly variants?: readonly Variant[];
  readonly figures: readonly Figure<State>[];
  createState(setup: Setup): State;
  createBot(state: State, profile: BotProfile): Bot<Command>;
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
  throw new RangeError(
    `Unknown ${what} "${String(name).slice(0, 40)}". Choose from: ${items.map(nameOf).join(', ')}.`,
  );
}

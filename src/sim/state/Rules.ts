import type { GenericSchema } from 'valibot';
import type { Bot, BotProfile } from '../bots/bot';
import type { AnyState } from './GameState';

export interface Seeded {
  readonly seed: number;
}

/** A level, a mode or a track: one of the ways to set a game up. */
export interface Level<Setup> {
  readonly name: string;
  /** The balance harness plays it only when asked to. */
  readonly onRequest?: boolean;
  createSetup(seed: number): Setup;
}

/** A way of playing that is not a skill but a yardstick, such as building at random. It has an expert's reactions. */
export interface Baseline<State, Command> {
  readonly name: string;
  createBot(state: State, profile: BotProfile): Bot<Command>;
}

/** The game with one thing taken out or altered, to show what that thing is worth. */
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
  /** Raised by any change that would alter the replay of a released run. */
  readonly version: number;
  /** These check what comes from outside the program: a file, the command line or the console. */
  readonly setupSchema: GenericSchema<unknown, Setup>;
  readonly commandSchema: GenericSchema<unknown, Command>;
  /** The first is the default. */
  readonly levels: readonly Level<Setup>[];
  /** Which figures of the summary mark a timeline: each change of `wave`, and each fall in `life`. */
  readonly marks?: { readonly wave?: string; readonly life?: string };
  readonly baselines: readonly Baseline<State, Command>[];
  readonly variants?: readonly Variant[];
  readonly figures: readonly Figure<State>[];
  createState(setup: Setup): State;
  createBot(state: State, profile: BotProfile): Bot<Command>;
}

/** Finds a thing by name, or throws with the names that there are. */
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

import type { GenericSchema } from 'valibot';
import type { Bot, BotProfile } from './bot';
import type { AnyState } from './GameState';

export interface Seeded {
  readonly seed: number;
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
  /** Checks a command that comes from outside the program, such as the console. */
  readonly commandSchema: GenericSchema<unknown, Command>;
  createState(setup: Setup): State;
  createBot(state: State, profile: BotProfile): Bot<Command>;
}

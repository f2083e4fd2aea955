import type { Run } from '../../sim/state/Run';
import type { Intent } from '../session/Intent';
import type { OpenGame } from '../session/OpenGame';

/** A level that is not shipped: the part of a game that plays it, and the way to give it to that. */
export interface ShelvedLevel {
  readonly part: { readonly id: string; readonly campaign: boolean };
  handTo(game: OpenGame): void;
}

/** What the shell asks of `src/editor`, which loads when it is first wanted. */
export interface Workshop {
  /** For one of `WORKSHOP_ROUTES`. */
  open(hash: string, intent: Intent | undefined, signal: AbortSignal): Promise<void>;
  /** Some other address is being opened. */
  leave(): void;
  /** Puts a level from outside on the shelf, and shows it. Rejects with its problems, and nothing changed, if it has any. */
  take(json: unknown): Promise<void>;
  /** Opens the run's level in the editor, as a new draft. */
  remix(run: Run): void;
  findShelved(game: string, level: string): ShelvedLevel | undefined;
}

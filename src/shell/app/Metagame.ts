import type { OpenGame } from '../session/OpenGame';
import type { Address } from './routes';
import type { ShelvedLevel } from './Workshop';

/** What the shell asks of `src/metagame`, which loads for the launcher, or once a run is under way. */
export interface Metagame {
  /** Shows the launcher, or one of `HOME_ROUTES`. Resolves once it has drawn. */
  showPage(address: Address, left: AbortSignal): Promise<void>;
  /** What is stored may have changed. */
  refresh(): void;
  /** From now on, keeps the medals, rivals and achievements of this game's runs. */
  follow(game: OpenGame): void;
  /** Undefined unless that day has come. */
  findDaily(game: string, level: string): Promise<ShelvedLevel | undefined>;
  review(game: OpenGame): Promise<void>;
  openRivals(game: OpenGame): void;
}

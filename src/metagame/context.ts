import type { Services } from '../shell/app/services';
import type { Job } from '../shell/page/BotPool';
import type { MetagameStore } from '../shell/saves/MetagameStore';
import { choose } from '../sim/state/Rules';
import type { MetagameGame } from './MetagameGame';

/** What the metagame's logic needs. It has nothing of the page, so jest can run it. */
export interface MetagameContext {
  readonly services: Services;
  readonly stored: MetagameStore;
  readonly games: readonly MetagameGame[];
  /** Runs a job in a worker. Rejects once `signal` aborts. */
  readonly runJob: <Result>(job: Job<Result>, signal: AbortSignal) => Promise<Result>;
}

export function gameIn({ games }: Pick<MetagameContext, 'games'>, id: string): MetagameGame {
  return choose('game', id, games, (game) => game.id);
}

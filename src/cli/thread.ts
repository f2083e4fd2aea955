import { ALL_RULES } from '../games/headless';
import { BotService } from '../sim/bots/service';
import type { Batch, Result } from '../sim/bots/trial';
import './messages';

const service = new BotService(ALL_RULES);

/** What each of the pool's threads runs. */
export function playBatch(batch: Batch): Result[] {
  return service.playBatch(batch);
}

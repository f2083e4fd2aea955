import { ALL_RULES } from '../games/headless';
import type { RatedRun } from '../sim/bots/rating';
import { BotService } from '../sim/bots/service';
import type { Batch, Result } from '../sim/bots/trial';
import './messages';

const service = new BotService(ALL_RULES);

// What the pool's threads run.

export function playBatch(batch: Batch): Result[] {
  return service.playBatch(batch);
}

export function playRated(job: Parameters<BotService['playRated']>): RatedRun {
  return service.playRated(...job);
}

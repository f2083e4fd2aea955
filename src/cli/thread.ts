import { ALL_RULES } from '../games/headless';
import type { RatedRun } from '../sim/bots/rating';
import { BotService } from '../sim/bots/service';
import type { Batch, Result } from '../sim/bots/trial';
import type { RunRecord } from '../sim/replay/record';
import type { Playout } from '../sim/review/playout';
import './messages';

const service = new BotService(ALL_RULES);

// What the pool's threads run.

export function playBatch(batch: Batch): Result[] {
  return service.playBatch(batch);
}

export function playRated(job: Parameters<BotService['playRated']>): RatedRun {
  return service.playRated(...job);
}

export function playFrom(job: Parameters<BotService['playFrom']>): Playout {
  return service.playFrom(...job);
}

export function winFrom(job: Parameters<BotService['winFrom']>): RunRecord | undefined {
  return service.winFrom(...job);
}

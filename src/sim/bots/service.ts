import { i18n, type Messages } from '@lingui/core';
import { readSetup } from '../levels/level';
import { readRecord, toRecord, type RunRecord } from '../replay/record';
import { Timeline, type LoadedTimeline } from '../replay/Timeline';
import { choose, type Rules } from '../state/Rules';
import { Run } from '../state/Run';
import { playBatch, type Batch, type Result } from './trial';

/** From 0 to 1. */
export type OnProgress = (share: number) => unknown;

/** The long work that the page gives to a Web Worker, and the command line to its threads. It takes and returns plain data. */
export class BotService {
  constructor(private readonly games: readonly Rules[]) {}

  /** A worker has no catalogue of its own. */
  useMessages(locale: string, messages: Messages): void {
    i18n.loadAndActivate({ locale, messages });
  }

  playBatch(batch: Batch): Result[] {
    return playBatch(this.rulesOf(batch.game), batch);
  }

  /** Plays a run file through. Throws if it is not a run that this release can play. */
  loadRun(game: string, json: unknown, onProgress: OnProgress): LoadedTimeline {
    const timeline = new Timeline(readRecord(json, [this.rulesOf(game)]));
    const report = inSteps(onProgress);
    for (const share of timeline.load(true)) report(share);
    return timeline.toLoaded();
  }

  /** The expert's run on a setup, cut off after `ticks`. */
  recordExpert(game: string, setup: unknown, ticks: number, onProgress: OnProgress): RunRecord {
    const rules = this.rulesOf(game);
    const run = new Run(rules, readSetup(rules, setup, 'setup'));
    const report = inSteps(onProgress);
    run.handToBot('expert');
    while (!run.over && run.state.data.tick < ticks) {
      run.step();
      report(run.state.data.tick / ticks);
    }
    return toRecord(run);
  }

  private rulesOf(game: string): Rules {
    return choose('game', game, this.games, ({ id }) => id);
  }
}

/** Each report is a message to another thread, so only whole percentages are passed on. */
function inSteps(onProgress: OnProgress): OnProgress {
  let reported = 0;
  return (share) => share >= reported + 0.01 && onProgress((reported = share));
}

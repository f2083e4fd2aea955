import { i18n, type Messages } from '@lingui/core';
import { playableDaily, type DailyLevel } from '../levels/daily';
import { readSetup, type LevelDocument } from '../levels/level';
import { customLevel, readLevel } from '../levels/validate';
import { readRecord, toRecord, type RunRecord } from '../replay/record';
import { Timeline, verify, type Verdict, type LoadedTimeline } from '../replay/Timeline';
import {
  playFrom,
  playOn,
  winFrom,
  type Playout,
  type PlayoutBot,
  type PlayoutStart,
  type WinWanted,
} from '../review/playout';
import { surveyRun, type Survey } from '../review/survey';
import type { Summary } from '../state/GameState';
import { choose, starsOf, type Rules } from '../state/Rules';
import { Run } from '../state/Run';
import { playRated, type RatedRun, type RatedTrial } from './rating';
import { isPlayedByBot } from './recognise';
import { solve, type SolverBudget } from './solver';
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

  /** Throws if the level has problems. */
  playRated(level: LevelDocument, { player, seed }: RatedTrial): RatedRun {
    const rules = this.rulesOf(level.game);
    return playRated(rules, readLevel(rules, level), { player, seed }).result;
  }

  /** The same run again, to be watched. */
  recordRated(level: LevelDocument, trial: RatedTrial): RunRecord {
    const rules = this.rulesOf(level.game);
    return toRecord(playRated(rules, customLevel(rules, level), trial).run);
  }

  /** Undefined if the solver finds no win. */
  solve(level: LevelDocument, budget: SolverBudget): { record: RunRecord; stars: number } | undefined {
    const rules = this.rulesOf(level.game);
    const run = solve(rules, customLevel(rules, level).createSetup(1), ['custom'], budget);
    return run && { record: toRecord(run), stars: starsOf(rules, run.state) };
  }

  /** Throws if it is not a run that this release can play. */
  verify(game: string, json: unknown): Verdict {
    return verify(readRecord(json, [this.rulesOf(game)]));
  }

  survey(game: string, json: unknown): Survey {
    return surveyRun(readRecord(json, [this.rulesOf(game)]));
  }

  playFrom(start: PlayoutStart, bot: PlayoutBot): Playout {
    return playFrom(this.rulesOf(start.game), start, bot);
  }

  winFrom(game: string, json: unknown, wanted: WinWanted): RunRecord | undefined {
    const run = winFrom(readRecord(json, [this.rulesOf(game)]), wanted);
    return run && toRecord(run);
  }

  isPlayedByBot(game: string, json: unknown): boolean {
    return isPlayedByBot(readRecord(json, [this.rulesOf(game)]));
  }

  /** How a bot's run of a daily level ends. */
  playDaily(daily: Omit<DailyLevel, 'twists'>, { player, seed }: PlayoutBot): Summary {
    const rules = this.rulesOf(daily.document.game);
    const run = new Run(rules, playableDaily(rules, daily).createSetup(0));
    playOn(run, { player, seed });
    return run.state.summary();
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

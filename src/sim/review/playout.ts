import { hasReached, solveFrom, type SolverBudget } from '../bots/solver';
import { handOver, MAX_TRIAL_TICKS } from '../bots/trial';
import { readSetup } from '../levels/level';
import type { ReadRun } from '../replay/record';
import { starsOf, type Rules } from '../state/Rules';
import { Run } from '../state/Run';
import { toTicks } from '../state/ticks';
import type { Stage, Survey } from './survey';

export interface PlayoutBot {
  readonly player: string;
  readonly seed: number;
}

/** Where a bot takes over. With a `goalWave`, getting to that wave counts as a win. */
export type PlayoutStart = Pick<Survey, 'game' | 'setup' | 'rulesVersion'> &
  Pick<Stage, 'data'> & { readonly goalWave: number | undefined };

export interface Playout extends PlayoutBot {
  readonly won: boolean;
  readonly top: boolean;
  /** On a race's timer, at the end. */
  readonly seconds: number;
}

/** A point in a run from which a win is wanted. `winner` is a bot that is known to win from there. */
export interface WinWanted extends Pick<Stage, 'tick' | 'commands'> {
  readonly goalWave: number | undefined;
  readonly winner?: PlayoutBot;
}

const BUDGET: SolverBudget = { toWin: 60_000, toImprove: 0 };

/** A bot plays on to the end, the goal, or a limit of time. */
export function playOn(run: Run, { player, seed }: PlayoutBot, goalWave?: number): void {
  const { rules, state } = run;
  const limit = state.data.tick + (rules.ratedSeconds ? toTicks(rules.ratedSeconds) : MAX_TRIAL_TICKS);
  handOver(run, player, seed);
  while (!run.over && state.data.tick < limit && !hasReached(run, goalWave)) run.step();
}

export function playFrom(rules: Rules, start: PlayoutStart, bot: PlayoutBot): Playout {
  const run = new Run(rules, readSetup(rules, start.setup, 'setup'), [], start);
  const { state } = run;
  state.restore(start.data);
  playOn(run, bot, start.goalWave);
  return {
    ...bot,
    won: state.data.outcome === 'won' || hasReached(run, start.goalWave),
    top: starsOf(rules, state) === rules.topStars,
    seconds: Number(state.summary().seconds ?? 0),
  };
}

/** The record's run as it stood at a point. */
export function runUntil(record: ReadRun, { tick, commands }: Pick<Stage, 'tick' | 'commands'>): Run {
  const { setup, rulesVersion } = record.recorded;
  const run = new Run(record.rules, record.setup, record.labels, { setup, rulesVersion });
  const stepTo = (wanted: number): void => {
    while (run.state.data.tick < wanted && !run.over) run.step();
  };
  for (const timed of record.commands.slice(0, commands)) {
    stepTo(timed.tick);
    run.send(timed.command);
  }
  stepTo(tick);
  return run;
}

/** The record's run up to a point, and then played on to a win. Undefined if the solver finds none. */
export function winFrom(record: ReadRun, wanted: WinWanted): Run | undefined {
  const run = runUntil(record, wanted);
  if (!wanted.winner) return solveFrom(run, BUDGET, wanted.goalWave);
  playOn(run, wanted.winner, wanted.goalWave);
  return run.state.data.outcome === 'won' || hasReached(run, wanted.goalWave) ? run : undefined;
}

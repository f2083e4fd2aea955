import type { Point } from '../geometry/Route';
import type { Level } from '../levels/level';
import { starsOf, type Rules } from '../state/Rules';
import { Run } from '../state/Run';
import { toTicks } from '../state/ticks';
import { SKILLS } from './bot';
import { LossLog } from './LossLog';
import { mean } from './statistics';
import { handOver } from './trial';

export const RATED_PLAYERS = [...SKILLS, 'one-rule'] as const;
export type RatedPlayer = (typeof RATED_PLAYERS)[number];

export const RUNS_EACH = 6;
export const ENDLESS_MINUTES = 10;
const LONGEST_SECONDS = 40 * 60;
/** What a win without the top result is worth, against 1 with it. */
const PLAIN_WIN = 0.6;

export interface RatedTrial {
  readonly player: RatedPlayer;
  readonly seed: number;
}

/** Seed by seed, so that every player has a figure early on. */
export const RATED_TRIALS: readonly RatedTrial[] = Array.from({ length: RUNS_EACH }, (_, index) =>
  RATED_PLAYERS.map((player) => ({ player, seed: index + 1 })),
).flat();

export interface RatedRun extends RatedTrial {
  readonly won: boolean;
  readonly top: boolean;
  /** From 0 for a loss to 1. */
  readonly ease: number;
  readonly ticks: number;
  /** Where it went wrong, to the nearest quarter of a cell. The weights add up to 1. */
  readonly losses: readonly (Point & { weight: number })[];
  /** The lives lost in each wave, by its number. */
  readonly lostInWave: Readonly<Record<number, number>>;
}

export interface Rating {
  /** From 1 to 5, before rounding. */
  readonly exact: number;
  readonly difficulty: number;
  readonly skills: Readonly<Record<string, { runs: number; winRate: number; topRate: number }>>;
  readonly hasWin: boolean;
}

/** A run that takes too long is lost, unless the level is endless: there it is won. */
export function playRated(rules: Rules, level: Level, trial: RatedTrial): { run: Run; result: RatedRun } {
  const run = new Run(rules, level.createSetup(trial.seed), ['custom']);
  const isEndless = rules.isEndless?.(run.setup) ?? false;
  const limit = toTicks(isEndless ? 60 * ENDLESS_MINUTES : (rules.ratedSeconds ?? LONGEST_SECONDS));
  const log = new LossLog(run);
  const { state } = run;
  handOver(run, trial.player);
  while (!run.over && state.data.tick < limit) {
    run.step();
    log.update();
  }
  const lasted = isEndless && !run.over;
  const [won, top] = [
    lasted || state.data.outcome === 'won',
    lasted || starsOf(rules, state) === rules.topStars,
  ];
  const ease = won ? (rules.easeOfWin?.(state) ?? (top ? 1 : PLAIN_WIN)) : 0;
  const { losses, lostInWave } = log;
  return { run, result: { ...trial, won, top, ease, ticks: state.data.tick, losses, lostInWave } };
}

/** 1 if every skill always wins with ease, and 5 if none ever wins. `one-rule` does not count. */
export function rate(runs: readonly RatedRun[]): Rating {
  const rows = RATED_PLAYERS.flatMap((player) => {
    const own = runs.filter((run) => run.player === player);
    const rateOf = (figure: 'won' | 'top'): number => own.filter((run) => run[figure]).length / own.length;
    return own.length > 0
      ? [[player, { runs: own.length, winRate: rateOf('won'), topRate: rateOf('top') }] as const]
      : [];
  });
  const ease = runs.filter(({ player }) => player !== 'one-rule').map((run) => run.ease);
  const exact = 5 - 4 * (ease.length > 0 ? mean(Float64Array.from(ease)) : 0);
  return {
    exact,
    difficulty: Math.round(exact),
    skills: Object.fromEntries(rows),
    hasWin: runs.some(({ won }) => won),
  };
}

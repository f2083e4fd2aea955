import type { BaseSetup } from '../levels/level';
import type { BaseData, Frozen } from '../state/GameState';
import { MAX_SEED, Random } from '../state/Random';
import { starsOf, type Rules } from '../state/Rules';
import { Run, type Label } from '../state/Run';
import { toTicks } from '../state/ticks';
import { handOver, MAX_TRIAL_TICKS } from './trial';

/** In ticks of play, so that the answer is the same on any machine. */
export interface SolverBudget {
  readonly toWin: number;
  /** How much longer it looks for the top result once it has won. */
  readonly toImprove: number;
}

const BUDGET: SolverBudget = { toWin: 1_500_000, toImprove: 300_000 };
const SNAPSHOT_TICKS = toTicks(5);
/** The bots that take turns to play on. Each has a new seed every time, and so a new plan. */
const PLAYERS = ['expert', 'expert', 'one-rule', 'expert', 'skilled'];

interface Snapshot {
  readonly data: Frozen<BaseData>;
  readonly commands: number;
  readonly checkpoints: number;
}

/** A run that has been played to its end, and the points from which it can be played again. */
interface Line {
  readonly run: Run;
  readonly snapshots: readonly Snapshot[];
  readonly stars: number;
  readonly score: number;
}

/** For an endless run, which cannot be won. False if there is no goal. */
export function hasReached({ rules, state }: Run, goalWave: number | undefined): boolean {
  return goalWave !== undefined && Number(state.summary()[rules.marks?.wave ?? '']) >= goalWave;
}

function snapshotOf({ state, commands, checkpoints }: Run): Snapshot {
  return { data: structuredClone(state.data), commands: commands.length, checkpoints: checkpoints.length };
}

/** A new run that has followed `source` as far as the snapshot. */
function branchFrom(source: Run, { data, commands, checkpoints }: Snapshot): Run {
  const run = new Run(source.rules, source.setup, [...source.labels], source.recorded);
  run.state.restore(data);
  for (const command of source.commands.slice(0, commands)) run.commands.push(command);
  run.checkpoints.push(...source.checkpoints.slice(0, checkpoints));
  return run;
}

function playOut(run: Run, snapshots: Snapshot[], lastTick: number, goalWave: number | undefined): Line {
  const { rules, state } = run;
  while (!run.over && state.data.tick < lastTick && !hasReached(run, goalWave)) {
    run.step();
    if (!run.over && state.data.tick % SNAPSHOT_TICKS === 0) snapshots.push(snapshotOf(run));
  }
  const stars = hasReached(run, goalWave) ? rules.topStars : starsOf(rules, state);
  return { run, snapshots, stars, score: rules.scoreOf(state) };
}

/**
 * Looks for a winning run, and then for one with the top result. It keeps the best line so far, backs up from its end
 * and has another bot play on. Each failure doubles how far it backs up, as far as the start. Every move is a bot's,
 * so the run is within a person's limits. Undefined if it finds no win.
 */
export function solveFrom(start: Run, budget: SolverBudget, goalWave?: number): Run | undefined {
  const { rules, setup } = start;
  const first = snapshotOf(start);
  const random = new Random(setup.seed, 'solver');
  let best: Line | undefined;
  let [ticksLeft, snapshotsBack] = [budget.toWin, 1];
  for (let attempt = 0; ticksLeft > 0 && best?.stars !== rules.topStars; attempt++) {
    const kept = best?.snapshots.slice(0, -snapshotsBack) ?? [];
    const run = branchFrom(best?.run ?? start, kept.at(-1) ?? first);
    const from = run.state.data.tick;
    handOver(run, PLAYERS[attempt % PLAYERS.length] as string, random.integer(0, MAX_SEED));
    const line = playOut(run, kept, first.data.tick + MAX_TRIAL_TICKS, goalWave);
    // Even the shortest line costs something, so that the search always ends.
    ticksLeft -= run.state.data.tick - from + SNAPSHOT_TICKS;
    if (line.stars > 0 && !best?.stars) ticksLeft = budget.toImprove;
    if (!best || (line.stars - best.stars || line.score - best.score) > 0) best = line;
    snapshotsBack = from === first.data.tick ? 4 : 2 * snapshotsBack;
  }
  return best?.stars ? best.run : undefined;
}

/** From the start of a level. An endless one cannot be won. */
export function solve(
  rules: Rules,
  setup: BaseSetup,
  labels: readonly Label[] = [],
  budget = BUDGET,
): Run | undefined {
  return rules.isEndless?.(setup) ? undefined : solveFrom(new Run(rules, setup, labels), budget);
}

import { readSetup, type BaseSetup, type Level, type LevelDocument } from '../levels/level';
import { readLevel } from '../levels/validate';
import { choose, starsOf, type Rules } from '../state/Rules';
import { Run } from '../state/Run';
import { toTicks } from '../state/ticks';
import { parseSkill } from './bot';
import { withChanges } from './changes';

/** Which bot plays which level, and with which `--set` changes. */
export interface Trial {
  /** A skill, or one of the game's baselines. */
  readonly player: string;
  readonly level: Level;
  readonly changes: readonly string[];
}

/** Several runs of one trial, as plain data: the unit of work that a thread is given. */
export interface Batch extends Omit<Trial, 'level'> {
  readonly game: string;
  /** A shipped level's id, or any other level's document. */
  readonly level: string | LevelDocument;
  readonly seeds: readonly number[];
}

export interface Result {
  readonly won: boolean;
  /** Whether it earned the top result. */
  readonly top: boolean;
  readonly ticks: number;
  /** In the order of the game's `figures`. */
  readonly figures: readonly number[];
}

const MAX_MINUTES = 60;
export const MAX_TRIAL_TICKS = toTicks(MAX_MINUTES * 60);
/**
 * How often to hash the state. Hashing throws on a NaN, which would otherwise look like a stuck ball or a
 * lost game.
 */
const HEALTH_CHECK_TICKS = toTicks(600);

export function setupFor(rules: Rules, { level, changes }: Omit<Trial, 'player'>, seed: number): BaseSetup {
  const setup = level.createSetup(seed);
  return changes.length === 0 ? setup : readSetup(rules, withChanges(setup, changes), 'setup');
}

/** `player` is a skill or a baseline. `seed` varies its plans. */
export function handOver(run: Run, player: string, seed = run.setup.seed): void {
  const baseline = run.rules.baselines.find(({ name }) => name === player);
  run.handToBot(baseline ? 'expert' : parseSkill(player), baseline, seed);
}

/** Plays to the end. A run that breaks or never ends throws, and is not counted as a loss. */
export function playTrial(rules: Rules, trial: Trial, seed: number): Run {
  const { player, level, changes } = trial;
  const run = new Run(
    rules,
    setupFor(rules, trial, seed),
    changes.length > 0 || !level.pack ? ['custom'] : [],
  );
  handOver(run, player);
  try {
    while (!run.over) {
      run.step();
      const { tick } = run.state.data;
      if (run.over || tick % HEALTH_CHECK_TICKS === 0) run.state.hash();
      if (tick > MAX_TRIAL_TICKS) throw new Error(`it has not ended after ${MAX_MINUTES} minutes of play`);
    }
  } catch (cause) {
    const which = `${player} on ${level.id} with seed ${seed}`;
    throw new Error(`The run of ${which} failed: ${(cause as Error).message}.`, { cause });
  }
  return run;
}

export function playBatch(rules: Rules, batch: Batch): Result[] {
  const level =
    typeof batch.level === 'string'
      ? choose('level', batch.level, rules.levels, ({ id }) => id)
      : readLevel(rules, batch.level);
  return batch.seeds.map((seed) => {
    const { state, commands } = playTrial(rules, { ...batch, level }, seed);
    return {
      won: state.data.outcome === 'won',
      top: starsOf(rules, state) === rules.topStars,
      ticks: state.data.tick,
      figures: rules.figures.map((figure) => figure.of(state, commands)),
    };
  });
}

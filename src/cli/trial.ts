import { ALL_RULES } from '../games/headless';
import { parseSkill } from '../sim/bots/bot';
import { parseOrExplain } from '../sim/levels/schemas';
import { choose, type Rules, type Seeded } from '../sim/state/Rules';
import { Run } from '../sim/state/Run';
import { toTicks } from '../sim/state/ticks';
import { withChanges } from './changes';

/** Which bot plays which level, and with which `--set` changes. */
export interface Trial {
  /** A skill, or one of the game's baselines. */
  readonly player: string;
  /** Undefined means the game's first level. */
  readonly level: string | undefined;
  readonly changes: readonly string[];
}

/** Several runs of one trial: the unit of work that a thread is given. */
export interface Batch extends Trial {
  readonly game: string;
  readonly level: string;
  readonly seeds: readonly number[];
}

export interface Result {
  readonly won: boolean;
  readonly ticks: number;
  /** In the order of the game's `figures`. */
  readonly figures: readonly number[];
}

const MAX_MINUTES = 60;
const MAX_TICKS = toTicks(MAX_MINUTES * 60);
/**
 * How often to hash the state. Hashing throws on a NaN, which would otherwise look like a stuck ball or a
 * lost game.
 */
const HEALTH_CHECK_TICKS = toTicks(600);

export function setupFor(rules: Rules, { level, changes }: Omit<Trial, 'player'>, seed: number): Seeded {
  const chosen = choose('course', level ?? rules.levels[0]?.name, rules.levels, ({ name }) => name);
  const setup = chosen.createSetup(seed);
  return changes.length === 0
    ? setup
    : parseOrExplain(rules.setupSchema, withChanges(setup, changes), 'setup');
}

/** Plays to the end. A run that breaks or never ends throws, and is not counted as a loss. */
export function playTrial(rules: Rules, trial: Trial, seed: number): Run {
  const baseline = rules.baselines.find(({ name }) => name === trial.player);
  const run = new Run(rules, setupFor(rules, trial, seed), trial.changes.length > 0 ? ['custom'] : []);
  run.handToBot(baseline ? 'expert' : parseSkill(trial.player), baseline);
  try {
    while (!run.over) {
      run.step();
      const { tick } = run.state.data;
      if (run.over || tick % HEALTH_CHECK_TICKS === 0) run.state.hash();
      if (tick > MAX_TICKS) throw new Error(`it has not ended after ${MAX_MINUTES} minutes of play`);
    }
  } catch (cause) {
    const which = `${trial.player} on ${trial.level ?? rules.id} with seed ${seed}`;
    throw new Error(`The run of ${which} failed: ${(cause as Error).message}.`, { cause });
  }
  return run;
}

export function playBatch(batch: Batch): Result[] {
  const rules = choose('game', batch.game, ALL_RULES, ({ id }) => id);
  return batch.seeds.map((seed) => {
    const { state } = playTrial(rules, batch, seed);
    return {
      won: state.data.outcome === 'won',
      ticks: state.data.tick,
      figures: rules.figures.map((figure) => figure.of(state)),
    };
  });
}

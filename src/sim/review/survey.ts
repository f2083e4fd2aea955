import type { ReadRun } from '../replay/record';
import type { BaseData, Frozen, Summary } from '../state/GameState';
import { starsOf } from '../state/Rules';
import { Run } from '../state/Run';
import { toTicks } from '../state/ticks';

/** A game without waves is cut into stages of at least this length, and at most this many. */
const STAGES = { wins: { seconds: 10, most: 60 }, race: { seconds: 1.5, most: 12 } };

/** A wave, with the choices that led up to it, or a few seconds of a game that has no waves. */
export interface Stage {
  readonly tick: number;
  /** How many commands had been sent when it began. */
  readonly commands: number;
  readonly data: Frozen<BaseData>;
  readonly summary: Summary;
  /** 0 in a game without waves. */
  wave: number;
  /** What went wrong in it, and how much, by the game's own names for the causes. */
  readonly mishaps: Record<string, number>;
  /** The commands sent in it, by type. */
  readonly moves: Record<string, number>;
  /** The least money that the player held in it. */
  unspent: number;
}

/** A run cut into stages, as plain data that a worker can post. */
export interface Survey {
  readonly game: string;
  readonly setup: unknown;
  readonly rulesVersion: number;
  /** Whether a bot that plays on has to win, to last some more waves, or to be quick. */
  readonly goal: 'win' | 'last' | 'race';
  readonly stages: readonly Stage[];
  readonly end: Summary;
  readonly isTop: boolean;
  readonly authorSeconds: number | undefined;
}

function count(counts: Record<string, number>, name: string, amount = 1): void {
  counts[name] = (Object.hasOwn(counts, name) ? (counts[name] as number) : 0) + amount;
}

/** Plays a record through, and notes the state at the start of each stage and what then happened. */
export function surveyRun({ rules, setup, labels, recorded, commands, checkpoints }: ReadRun): Survey {
  const run = new Run(rules, setup, labels, recorded);
  const { state } = run;
  const { review, marks } = rules;
  const waveField = review?.stageField?.(state) ?? marks?.wave;
  const [firstTick, length] = [commands[0]?.tick ?? 0, checkpoints.at(-1)?.tick ?? 0];
  const { seconds, most } = STAGES[review?.isRace ? 'race' : 'wins'];
  const stageTicks = Math.max(toTicks(seconds), (length - firstTick) / most);
  const figure = (summary: Summary, name = ''): number => Number(summary[name] ?? 0);
  const beginStage = (): Stage => ({
    tick: state.data.tick,
    commands: run.commands.length,
    data: structuredClone(state.data),
    summary: state.summary(),
    wave: figure(state.summary(), waveField),
    mishaps: {},
    moves: {},
    unspent: figure(state.summary(), review?.money),
  });

  let stage = beginStage();
  const stages = [stage];
  // The choices that open a wave may all be on its first tick. Its stage then begins a tick earlier.
  let tickBefore: Stage | undefined;
  state.keepEvents();
  for (let sent = 0; ;) {
    const { tick } = state.data;
    const types: string[] = [];
    for (let next = commands[sent]; next && next.tick <= tick; next = commands[++sent])
      if (run.send(next.command) === undefined) types.push((next.command as { type: string }).type);
    for (const { event } of state.drainEvents()) {
      const mishap = review?.mishap(event, state);
      if (mishap) count(stage.mishaps, mishap.cause, mishap.amount);
    }
    if (run.over || tick >= length) break;

    const summary = state.summary();
    const wave = figure(summary, waveField);
    const isDue = waveField
      ? wave !== stage.wave && stage.wave > 0
      : tick >= Math.max(stage.tick, firstTick) + stageTicks && tick <= length - stageTicks / 2;
    if (isDue) stages.push((stage = tickBefore ?? beginStage()));
    stage.wave = wave;
    stage.unspent = Math.min(isDue ? Infinity : stage.unspent, figure(summary, review?.money));
    for (const type of types) count(stage.moves, type);
    tickBefore = waveField && commands[sent]?.tick === tick + 1 ? beginStage() : undefined;
    run.step();
  }
  const isStandard = run.level !== undefined && !run.isOutdated && !run.labels.has('custom');
  return {
    game: rules.id,
    setup: recorded.setup,
    rulesVersion: recorded.rulesVersion,
    goal: review?.isRace ? 'race' : rules.isEndless?.(setup) || review?.wentEndless?.(state) ? 'last' : 'win',
    stages,
    end: state.summary(),
    isTop: starsOf(rules, state) === rules.topStars,
    authorSeconds: isStandard ? review?.authorSeconds?.(setup.origin.id) : undefined,
  };
}

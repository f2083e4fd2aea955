import type { Frozen, BaseData, Summary } from '../state/GameState';
import type { Rules } from '../state/Rules';
import { Run, type TimedCommand } from '../state/Run';
import { toTicks } from '../state/ticks';
import { t } from '../text';
import { toRecord, type ReadRun, type RunRecord } from './record';

export interface Mark {
  readonly tick: number;
  readonly kind: 'wave' | 'loss';
}

/**
 * A seek simulates forward from the previous snapshot. Very long runs space snapshots further apart to limit
 * memory.
 */
const SNAPSHOTS = { ticksApart: toTicks(5), most: 720 };
/** How often `load` checks for marks and yields to its caller. */
const STRIDE_TICKS = 30;
const STRIDE_COMMANDS = 100;

interface Snapshot {
  readonly data: Frozen<BaseData>;
  /** How many commands had been sent. */
  readonly commands: number;
}

/** A timeline that has been loaded, as plain data that a worker can post. */
export interface LoadedTimeline extends Pick<Timeline, 'marks' | 'divergence'> {
  readonly record: Omit<ReadRun, 'rules'>;
  readonly snapshots: Snapshot[];
  readonly end: Frozen<BaseData>;
}

/** A recorded run, played through once so that it can then be shown at any tick. */
export class Timeline {
  /** `seek` and `step` change this run's state. */
  readonly run: Run;
  readonly marks: Mark[] = [];
  /** In ticks. Until `load` finishes, this is only the length that the record claims. */
  length: number;
  /** Describes the first difference between the replay and the record, if there is one. */
  divergence: string | undefined;
  private readonly snapshots: Snapshot[] = [];
  private nextCommand = 0;
  private lastSummary: Summary | undefined;

  constructor(private readonly record: ReadRun) {
    this.run = new Run(record.rules, record.setup, record.labels, record.recorded);
    this.length = record.checkpoints.at(-1)?.tick ?? 0;
  }

  /** The timeline stands at its end, as it does after `load`. */
  static fromLoaded(rules: Rules, { record, end, snapshots, marks, divergence }: LoadedTimeline): Timeline {
    const timeline = new Timeline({ ...record, rules });
    const { run } = timeline;
    for (const command of record.commands) run.commands.push(command);
    for (const checkpoint of record.checkpoints) run.checkpoints.push(checkpoint);
    run.state.restore(end);
    timeline.finishLoading();
    return Object.assign(timeline, { snapshots, marks, divergence });
  }

  /** Call straight after `load`. */
  toLoaded(): LoadedTimeline {
    const { run, marks, divergence, snapshots } = this;
    const { labels, player, setup, recorded } = this.record;
    const record = { labels, player, setup, recorded, commands: run.commands, checkpoints: run.checkpoints };
    return { record, end: run.state.data, snapshots, marks, divergence };
  }

  /** How the run stands at its end. */
  get end(): Summary {
    return this.lastSummary ?? this.run.state.summary();
  }

  get tick(): number {
    return this.run.state.data.tick;
  }

  /** Plays to the end, periodically yielding progress from 0 to 1. Seeking needs `keepSnapshots`. */
  *load(keepSnapshots: boolean): Generator<number> {
    const { run, length } = this;
    const { commands, checkpoints } = this.record;
    const ticksApart = Math.max(SNAPSHOTS.ticksApart, Math.ceil(length / SNAPSHOTS.most));
    let [sent, compared] = [0, 0];
    let before = run.state.summary();
    for (let ending = false; !ending;) {
      ending = run.over || this.tick >= length;
      const upTo = ending ? length : this.tick;
      for (; (commands[sent]?.tick ?? Infinity) <= upTo; sent++) {
        this.send(commands[sent] as TimedCommand<unknown>);
        if (sent % STRIDE_COMMANDS === 0) yield this.tick / (length || 1);
      }
      for (; (checkpoints[compared]?.tick ?? Infinity) <= upTo; compared++)
        this.compare(checkpoints[compared] as Summary);
      if (keepSnapshots && this.tick % ticksApart === 0) {
        this.snapshots.push({ data: structuredClone(run.state.data), commands: run.commands.length });
      }
      if (ending || this.tick % STRIDE_TICKS === 0) {
        this.mark(before, (before = run.state.summary()));
        yield this.tick / (length || 1);
      }
      if (!ending) run.step();
    }
    if (sent < commands.length) this.divergence ??= t('There are commands after the final checkpoint.');
    this.finishLoading();
  }

  seek(wanted: number): void {
    const tick = Math.min(Math.max(Math.round(wanted), 0), this.length);
    const snapshot = this.snapshots.findLast(({ data }) => data.tick <= tick);
    if (snapshot && (tick < this.tick || snapshot.data.tick > this.tick)) {
      this.run.state.restore(snapshot.data);
      this.nextCommand = snapshot.commands;
    }
    while (this.tick < tick) this.step();
    this.run.state.drainEvents();
  }

  step(): void {
    const { state, commands } = this.run;
    state.step();
    for (
      let next = commands[this.nextCommand];
      next && next.tick <= this.tick;
      next = commands[++this.nextCommand]
    ) {
      state.apply(next.command);
    }
  }

  /** A record of the whole run with its replayed results, whatever the current seek position. */
  toRecord(): RunRecord {
    return {
      ...toRecord(this.run),
      player: this.record.player,
      checkpoints: [...this.run.checkpoints, this.end],
    };
  }

  /** Drops everything after the current tick and returns the run for live play. Do not use the timeline afterwards. */
  takeOver(): Run {
    const { run, tick } = this;
    if (tick < (run.recorded.rescue?.tick ?? 0)) delete run.recorded.rescue;
    run.commands.length = this.nextCommand;
    run.checkpoints.length = run.checkpoints.findLastIndex((checkpoint) => checkpoint.tick < tick) + 1;
    return run;
  }

  private finishLoading(): void {
    this.length = this.tick;
    this.lastSummary = this.run.state.summary();
    this.nextCommand = this.run.commands.length;
  }

  private send({ tick, command }: TimedCommand<unknown>): void {
    const refusal = this.run.send(command);
    if (refusal !== undefined)
      this.divergence ??= t('At tick {tick} a command is refused: {refusal}.', { tick, refusal });
  }

  /** Compares only the recorded fields, because a later release may add fields to the summary. */
  private compare(claimed: Summary): void {
    const actual = this.run.state.summary();
    const wrong = Object.keys(claimed).filter((name) => claimed[name] !== actual[name]);
    const field = wrong.find((name) => Object.hasOwn(actual, name)) ?? wrong[0];
    if (field === undefined) return;
    this.divergence ??= t('At tick {tick}, {field} is {actual}, not {claimed}.', {
      tick: claimed.tick,
      field: field.slice(0, 40),
      actual: String(actual[field]),
      claimed: String(claimed[field]).slice(0, 40),
    });
  }

  private mark(before: Summary, now: Summary): void {
    const { wave = '', life = '' } = this.run.rules.marks ?? {};
    if (now[wave] !== before[wave]) this.marks.push({ tick: now.tick, kind: 'wave' });
    if (Number(now[life]) < Number(before[life])) this.marks.push({ tick: now.tick, kind: 'loss' });
  }
}

export interface Verdict {
  /** Whether the run plays as the record claims. */
  readonly ok: boolean;
  /** The replay's actual result, which may differ from the record's. */
  readonly hash: string;
  readonly summary: Summary;
  readonly divergence?: string;
}

export function verify(record: ReadRun): Verdict {
  const timeline = new Timeline(record);
  for (const loading = timeline.load(false); !loading.next().done;);
  const { divergence, run } = timeline;
  return {
    ok: !divergence,
    hash: run.state.hash(),
    summary: run.state.summary(),
    ...(divergence && { divergence }),
  };
}

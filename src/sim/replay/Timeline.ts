import type { Frozen, BaseData, Summary } from '../state/GameState';
import { Run, type TimedCommand } from '../state/Run';
import { toTicks } from '../state/ticks';
import { toRecord, type ReadRun, type RunRecord } from './record';

export interface Mark {
  readonly tick: number;
  readonly kind: 'wave' | 'loss';
}

/** A seek plays on from the snapshot before it. A very long run spaces them further, to bound its memory. */
const SNAPSHOTS = { ticksApart: toTicks(5), most: 720 };
/** How often a load looks for marks, and lets its caller breathe. */
const STRIDE_TICKS = 30;
const STRIDE_COMMANDS = 1000;

/** A recorded run, played through once so that it can then be shown at any tick. */
export class Timeline {
  /** Its state is the one that `seek` and `step` move. */
  readonly run: Run;
  readonly marks: Mark[] = [];
  /** In ticks. Until it is loaded, this is only what the record claims. */
  length: number;
  /** The first place where the run does not play as its record claims. */
  divergence: string | undefined;
  private readonly snapshots: { data: Frozen<BaseData>; commands: number }[] = [];
  private nextCommand = 0;
  private lastSummary: Summary | undefined;

  constructor(private readonly record: ReadRun) {
    this.run = new Run(record.rules, record.setup, record.labels);
    this.length = record.checkpoints.at(-1)?.tick ?? 0;
  }

  get tick(): number {
    return this.run.state.data.tick;
  }

  /** Plays to the end, and yields the share done every so often. Without snapshots it cannot seek. */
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
    if (sent < commands.length) this.divergence ??= 'There are commands after the final checkpoint.';
    this.length = this.tick;
    this.lastSummary = before;
    this.nextCommand = run.commands.length;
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

  /** The whole run as it really plays, wherever it has been sought to. */
  toRecord(): RunRecord {
    return {
      ...toRecord(this.run),
      checkpoints: [...this.run.checkpoints, this.lastSummary ?? this.run.state.summary()],
    };
  }

  /** Forgets all that came after the present tick, and gives up the run to be played on. The timeline is then spent. */
  takeOver(): Run {
    const { run, tick } = this;
    run.commands.length = this.nextCommand;
    run.checkpoints.length = run.checkpoints.findLastIndex((checkpoint) => checkpoint.tick < tick) + 1;
    return run;
  }

  private send({ tick, command }: TimedCommand<unknown>): void {
    const refusal = this.run.send(command);
    if (refusal !== undefined) this.divergence ??= `At tick ${tick} a command is refused: ${refusal}.`;
  }

  /** Only the claimed figures are compared, since a later release may add to the summary. */
  private compare(claimed: Summary): void {
    const actual = this.run.state.summary();
    const wrong = Object.keys(claimed).find((name) => claimed[name] !== actual[name]);
    if (wrong)
      this.divergence ??= `At tick ${claimed.tick}, ${wrong} is ${actual[wrong]}, not ${claimed[wrong]}.`;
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
  /** The true result, whatever was claimed. */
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

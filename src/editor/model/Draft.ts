import { Signal } from '../../platform/Signal';
import type { Collection } from '../../platform/storage/Collection';
import { newRunId } from '../../shell/saves/entries';
import type { StoredDraft } from '../../shell/saves/LevelStore';
import { recordOfClear } from '../../sim/levels/files';
import type { Clear, LevelDocument } from '../../sim/levels/level';
import type { Problem } from '../../sim/levels/Problem';
import { customLevel, hashOfPlay, validate } from '../../sim/levels/validate';
import { readRecord } from '../../sim/replay/record';
import { verify } from '../../sim/replay/Timeline';
import type { Rules } from '../../sim/state/Rules';
import type { Change, Refusal } from './fields';
import { tidy } from './tidy';

/** Through JSON, so that a list which a shipped level uses in two places becomes two. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

export function changed<Level>(level: Level, change: (copy: Level) => unknown): Level {
  const copy = copyOf(level);
  change(copy);
  // A field that was set to undefined must go, since a hash refuses it.
  return copyOf(copy);
}

/** Adds a draft, as the one to open. An earlier one of that game that was never edited goes. */
export function startDraft(drafts: Collection<StoredDraft>, source: LevelDocument): void {
  const level = copyOf(source);
  for (const field of ['author', 'clear'] as const) delete level[field];
  for (const old of drafts.list()) if (old.level.game === level.game && !old.edited) drafts.remove(old.id);
  drafts.put({ version: 1, id: newRunId(), order: drafts.nextOrder, level, edited: false });
}

/** A level in the making, with its history. Every change is stored at once, and every version is within its ranges. */
export class Draft<Level extends LevelDocument = LevelDocument> {
  readonly onChange = new Signal();
  problems: readonly Problem[] = [];
  /** Of what affects play. */
  hash = '';
  private readonly past: Level[] = [];
  private readonly future: Level[] = [];
  private lastGroup: string | undefined;

  constructor(
    readonly rules: Rules,
    private readonly drafts: Collection<StoredDraft>,
    private stored: StoredDraft,
    /** Whether runs are short enough to replay after each edit, so that a clear outlasts one that leaves it a win. */
    private readonly replaysClear = false,
  ) {
    this.inspect();
  }

  get level(): Level {
    return this.stored.level as Level;
  }

  get id(): string {
    return this.stored.id;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The author's win, if it was on the level as it now plays. */
  get clear(): Clear | undefined {
    return this.stored.cleared?.hash === this.hash ? this.stored.cleared.clear : undefined;
  }

  /** Whether another tab has changed it. */
  get isStale(): boolean {
    const latest = this.drafts.get(this.id);
    return latest !== undefined && JSON.stringify(latest.level) !== JSON.stringify(this.level);
  }

  /** Changes in a row that have the same `group`, such as the letters of a title, are undone as one. */
  edit(change: Change<Level>, group?: string): Refusal {
    const level = copyOf(this.level);
    const refusal = change(level) ?? tidy(this.rules, level);
    if (refusal !== undefined || JSON.stringify(level) === JSON.stringify(this.level)) return refusal;
    if (group === undefined || group !== this.lastGroup) this.past.push(this.level);
    this.future.length = 0;
    this.show(copyOf(level), group);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** It keeps the better of this win and an earlier one. */
  keepClear(clear: Clear, score: number): void {
    if (this.clear && score <= (this.stored.cleared?.score ?? 0)) return;
    this.save({ cleared: { hash: this.hash, score, clear } });
  }

  private travel(from: Level[], to: Level[]): void {
    const level = from.pop();
    if (!level) return;
    to.push(this.level);
    this.show(level, undefined);
  }

  private show(level: Level, group: string | undefined): void {
    this.lastGroup = group;
    this.save({ level });
    this.inspect();
    if (this.replaysClear) this.carryClear();
    this.onChange.emit();
  }

  private carryClear(): void {
    const { cleared } = this.stored;
    if (!cleared || cleared.hash === this.hash || this.problems.length > 0) return;
    const clear = { ...cleared.clear, summary: { tick: cleared.clear.summary.tick, outcome: 'won' } };
    const { ok, summary } = verify(
      readRecord(recordOfClear(customLevel(this.rules, this.level), clear), [this.rules]),
    );
    if (ok) this.save({ cleared: { ...cleared, hash: this.hash, clear: { ...clear, summary } } });
  }

  /** If another tab has changed the stored one, this carries on as a second draft. */
  private save(changes: Partial<StoredDraft>): void {
    const fork = this.isStale && { id: newRunId(), order: this.drafts.nextOrder };
    this.stored = { ...this.stored, ...changes, ...fork, edited: true, savedAt: Date.now() };
    this.drafts.put(this.stored);
  }

  private inspect(): void {
    this.problems = validate(this.rules, this.level);
    this.hash = hashOfPlay(this.level);
  }
}

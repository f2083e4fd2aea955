import * as v from 'valibot';
import { t } from '../../sim/text';
import { Signal } from '../Signal';

export type Backend = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

export interface StoredFormat<Value extends { version: number }> {
  readonly key: string;
  /** For messages to the player. */
  readonly holds: 'settings' | 'results';
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly initial: Value;
}

export function isFromNewerRelease({ initial }: StoredFormat<{ version: number }>, json: unknown): boolean {
  return v.is(v.object({ version: v.number() }), json) && json.version > initial.version;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The player's stored data. No fault here stops a game, and nothing unreadable is ever destroyed. */
export class LocalStore {
  /** Each fault once, in words for the player. */
  readonly onFault = new Signal<string>();
  private readonly opened = new Map<string, { refresh(): void }>();
  private readonly told = new Set<string>();

  /** A function, because a browser that blocks storage throws at the mere mention of `localStorage`. */
  constructor(private readonly backend: () => Backend) {}

  /** All who open one key share its value, which is read afresh here. */
  open<Value extends { version: number }>(format: StoredFormat<Value>): Stored<Value> {
    const stored = (this.opened.get(format.key) as Stored<Value> | undefined) ?? new Stored(this, format);
    this.opened.set(format.key, stored);
    stored.refresh();
    return stored;
  }

  /** Call when another tab has written. */
  refresh(): void {
    for (const stored of this.opened.values()) stored.refresh();
  }

  /** Undefined if storage is blocked or full. */
  attempt<Result>(work: (backend: Backend) => Result): Result | undefined {
    try {
      return work(this.backend());
    } catch {
      this.tellUnusable();
      return undefined;
    }
  }

  keys(): string[] {
    return (
      this.attempt((backend) =>
        Array.from({ length: backend.length }, (_, index) => backend.key(index) ?? ''),
      ) ?? []
    );
  }

  /** Undefined unless the key holds JSON. */
  peek(key: string): unknown {
    return this.attempt((backend) => parseJson(backend.getItem(key) ?? ''));
  }

  tellUnusable(): void {
    this.tell(t('This browser’s storage is blocked or full, so settings, results and runs cannot be saved.'));
  }

  tell(message: string): void {
    if (this.told.has(message)) return;
    this.told.add(message);
    this.onFault.emit(message);
  }
}

export class Stored<Value extends { version: number }> {
  readonly onChange = new Signal<Value>();
  private current: Value;
  /** The text that `current` was last read from or written to. Other text means that another tab wrote. */
  private seen: string | null = null;
  private writable = true;

  constructor(
    private readonly store: LocalStore,
    private readonly format: StoredFormat<Value>,
  ) {
    this.current = format.initial;
  }

  get value(): Value {
    return this.current;
  }

  /** What a newer release stored here, if one did. This release cannot read it, and never overwrites it. */
  get fromNewerRelease(): unknown {
    const json = parseJson(this.seen ?? '');
    return isFromNewerRelease(this.format, json) ? json : undefined;
  }

  refresh(): void {
    const before = this.current;
    this.store.attempt((backend) => this.read(backend));
    if (this.current !== before) this.onChange.emit(this.current);
  }

  /** The change applies on top of whatever another tab has saved meanwhile. False if it holds only for this visit. */
  update(change: (value: Value) => Value): boolean {
    this.refresh();
    this.current = change(this.current);
    const saved = this.writable && this.store.attempt((backend) => (this.write(backend), true));
    this.onChange.emit(this.current);
    return saved ?? false;
  }

  private write(backend: Backend): void {
    const text = JSON.stringify(this.current);
    backend.setItem(this.format.key, text);
    this.seen = text;
  }

  private read(backend: Backend): void {
    const { key, holds, schema } = this.format;
    const text = backend.getItem(key);
    if (text === this.seen) return;
    this.seen = text;
    this.writable = text === null;
    if (text === null) return;

    const json = parseJson(text);
    const parsed = v.safeParse(schema, json);
    if (parsed.success) {
      this.current = parsed.output;
      this.writable = true;
    } else if (isFromNewerRelease(this.format, json)) {
      this.store.tell(
        t(
          'Your {holds, select, settings {settings} other {results}} come from a newer release. They are kept, and changes here are not saved.',
          { holds },
        ),
      );
    } else {
      this.store.tell(
        t(
          'Your saved {holds, select, settings {settings} other {results}} are damaged, so they start afresh. The damaged data is kept.',
          { holds },
        ),
      );
      this.setAside(backend, text);
      this.writable = true;
      this.write(backend);
    }
  }

  private setAside(backend: Backend, text: string): void {
    let copy = 1;
    while (backend.getItem(`${this.format.key}.damaged.${copy}`) !== null) copy++;
    backend.setItem(`${this.format.key}.damaged.${copy}`, text);
  }
}

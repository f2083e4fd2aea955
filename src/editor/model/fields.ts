import { isTable } from '../../sim/levels/overrides';
import { t } from '../../sim/text';
import type { Picture } from '../GameEditor';

/** Why a change cannot be made, in words for the author. Nothing if it was made. */
export type Refusal = string | void;
export type Change<Level> = (level: Level) => Refusal;

export interface Option<Value = string | number | undefined> {
  readonly value: Value;
  readonly name: string;
  readonly hint?: string;
  readonly picture?: Picture;
}

interface Setter<Level, Value> {
  readonly label: string;
  readonly value: Value;
  set(level: Level, value: Value): Refusal;
}

export interface Range {
  readonly min?: number;
  readonly max?: number;
  /** Without one, only whole numbers are taken. */
  readonly step?: number;
}

export type Field<Level> =
  | ({ readonly type: 'number' } & Setter<Level, number> & Range)
  | ({ readonly type: 'flag' } & Setter<Level, boolean>)
  | ({ readonly type: 'choice'; readonly options: readonly Option[] } & Setter<Level, Option['value']>)
  | ({ readonly type: 'toggles'; readonly options: readonly Option<string>[] } & Setter<
      Level,
      readonly string[]
    >)
  | {
      readonly type: 'action';
      readonly label: string;
      readonly change: Change<Level>;
      readonly isRemoval?: boolean;
    }
  | { readonly type: 'note'; readonly label: string };

/** Fields in a list stand side by side. */
export type Row<Level> = Field<Level> | readonly Field<Level>[];

export interface Section<Level> {
  readonly title: string;
  readonly rows: readonly Row<Level>[];
}

/** `path` is such as `tuning.tower.cost`. */
export function valueAt(root: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((value, key) => (isTable(value) && Object.hasOwn(value, key) ? value[key] : undefined), root);
}

/** It makes the tables on the way. Undefined removes the field. */
export function setAt(root: object, path: string, value: unknown): void {
  const keys = path.split('.');
  const last = keys.pop() as string;
  const table = keys.reduce(
    (outer, key) => (outer[key] ??= {}) as Record<string, unknown>,
    root as Record<string, unknown>,
  );
  if (value === undefined) delete table[last];
  else table[last] = value;
}

export function action<Level>(label: string, change: Change<Level>): Field<Level> {
  return { type: 'action', label, change };
}

/** Makes fields for the values of one level, by their paths. `usual` is what a level that leaves a value out gets. */
export class Form<Level extends object> {
  constructor(private readonly level: Level) {}

  number(label: string, path: string, range: Range & { usual?: number }): Field<Level> {
    return { type: 'number', ...range, ...this.bind(label, path, range.usual ?? 0) };
  }

  flag(label: string, path: string, usual = false): Field<Level> {
    return { type: 'flag', ...this.bind(label, path, usual) };
  }

  choice(label: string, path: string, options: readonly Option[], usual?: Option['value']): Field<Level> {
    return { type: 'choice', options, ...this.bind(label, path, usual) };
  }

  toggles(label: string, path: string, options: readonly Option<string>[]): Field<Level> {
    return { type: 'toggles', options, ...this.bind<readonly string[]>(label, path, []) };
  }

  /** A button that takes one item out of the list at `path`. */
  removal(path: string, index: number): Field<Level> {
    const change = (level: Level): void => void (valueAt(level, path) as unknown[]).splice(index, 1);
    return { type: 'action', label: t('Remove'), change, isRemoval: true };
  }

  private bind<Value>(label: string, path: string, usual: Value): Setter<Level, Value> {
    const value = (valueAt(this.level, path) as Value | undefined) ?? usual;
    return { label, value, set: (level, next) => setAt(level, path, next) };
  }
}

import { createSetup, type LevelDocument } from '../../sim/levels/level';
import { isTable } from '../../sim/levels/overrides';
import type { Rules } from '../../sim/state/Rules';
import { setAt, type Field } from './fields';

// Every number and switch of a level's tuning, under the names that a level file gives them.

function leavesOf(
  value: unknown,
  path: readonly string[],
): { path: readonly string[]; value: number | boolean }[] {
  if (typeof value === 'number' || typeof value === 'boolean')
    return path.at(-1) === 'order' ? [] : [{ path, value }];
  return isTable(value)
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : [];
}

/** By group: each kind of thing, each other table, and under '' the rest. */
export function figuresOf(rules: Rules, level: LevelDocument): Map<string, Field<LevelDocument>[]> {
  const { tuning } = createSetup(rules, level, 1);
  const groups = new Map<string, Field<LevelDocument>[]>();
  for (const { path, value } of leavesOf(tuning, [])) {
    const [table = '', key = ''] = path;
    const entry = ((tuning as Record<string, Record<string, unknown>>)[table]?.[key] ?? {}) as {
      order?: number;
      id?: string;
    };
    const depth = entry.order !== undefined || entry.id ? 2 : Math.min(1, path.length - 1);
    const group = [table, entry.id ?? key].slice(0, depth).join(' › ');
    const label = path.slice(depth).join(' › ');
    const set = (copy: LevelDocument, next: unknown): void =>
      setAt(copy.tuning, (entry.id ? path.with(1, entry.id) : path).join('.'), next);
    const field: Field<LevelDocument> =
      typeof value === 'number'
        ? { type: 'number', label, value, step: 0.01, set }
        : { type: 'flag', label, value, set };
    groups.set(group, [...(groups.get(group) ?? []), field]);
  }
  return groups;
}

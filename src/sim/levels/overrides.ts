/** A part of some tuning, nested in the same way. An item of a list is named by its id or by its index. */
export type Overrides = Readonly<Record<string, unknown>>;

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The key under which a table or a list holds what `name` names. */
export function keyIn(table: Record<string, unknown>, name: string): string | undefined {
  if (Object.hasOwn(table, name)) return Array.isArray(table) && name === 'length' ? undefined : name;
  const index = Array.isArray(table) ? table.findIndex((item) => isTable(item) && item.id === name) : -1;
  return index < 0 ? undefined : String(index);
}

export function overridesFor(overrides: Overrides, key: string): Overrides {
  const inner = Object.hasOwn(overrides, key) ? overrides[key] : undefined;
  return isTable(inner) ? inner : {};
}

/** A copy of `base` with the overrides merged in. A list in the overrides replaces the whole list. */
export function withOverrides(base: unknown, overrides: unknown): unknown {
  if (!isTable(base) || !isTable(overrides) || Array.isArray(overrides)) return overrides;
  const merged = new Map(Object.entries(base));
  for (const [name, value] of Object.entries(overrides)) {
    const key = keyIn(base, name) ?? (Array.isArray(base) ? undefined : name);
    if (key !== undefined) merged.set(key, withOverrides(merged.get(key), value));
  }
  return Array.isArray(base) ? [...merged.values()] : Object.fromEntries(merged);
}

/** The paths in the overrides that name nothing in `tuning`, such as a misspelt field. */
export function unusedOverrides(tuning: unknown, overrides: unknown, path: string): string[] {
  if (!isTable(tuning) || !isTable(overrides)) return [];
  return Object.entries(overrides).flatMap(([name, value]) => {
    const key = keyIn(tuning, name);
    if (key === undefined) return name === 'like' ? [] : [`${path}.${name}`];
    return unusedOverrides(tuning[key], value, `${path}.${name}`);
  });
}

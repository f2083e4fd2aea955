import { isTable, keyIn } from '../levels/overrides';

function readLike(old: unknown, text: string): unknown {
  if (typeof old === 'string') return text;
  if (typeof old === 'boolean') return { true: true, false: false }[text];
  return text !== '' && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** Applies one `path=value` in place. The path starts at the setup, or at its `tuning`, and may name a list's item by its id. */
function applyChange(setup: Record<string, unknown>, change: string): void {
  const [, path = '', text = ''] = /^([^=]+)=(.*)$/.exec(change)?.map((part) => part.trim()) ?? [];
  if (!path) throw new SyntaxError(`--set takes path=value, not "${change}".`);
  const keys = path.split('.');
  const { tuning } = setup;
  let value: unknown = isTable(tuning) && Object.hasOwn(tuning, keys[0] ?? '') ? tuning : setup;
  let table = setup;
  let key: string | undefined;
  for (const name of keys) {
    key = isTable(value) ? keyIn(value, name) : undefined;
    if (!isTable(value) || key === undefined) {
      const known = isTable(value)
        ? `There are: ${Object.keys(value).join(', ')}.`
        : 'The path ends before it.';
      throw new RangeError(`--set ${path}: there is no "${name}". ${known}`);
    }
    table = value;
    value = table[key];
  }
  if (isTable(value))
    throw new RangeError(`--set ${path} is a table. Add one of: ${Object.keys(value).join(', ')}.`);
  const replacement = readLike(value, text);
  if (typeof replacement !== typeof value)
    throw new TypeError(`--set ${path} takes a ${typeof value}, not "${text}".`);
  table[key ?? ''] = replacement;
}

/** A copy of a setup with each `path=value` applied. Only existing fields can be set, and their type cannot change. */
export function withChanges(setup: object, changes: readonly string[]): unknown {
  const copy = structuredClone(setup) as Record<string, unknown>;
  for (const change of changes) applyChange(copy, change);
  return copy;
}

import * as v from 'valibot';
import { MAX_SEED } from '../state/Random';
import { t } from '../text';

// A bounded number. Every number in a setup needs bounds, because a setup may come from an untrusted file.

export function numberIn(min: number, max: number): v.GenericSchema<number> {
  const message = ({ received }: v.BaseIssue<unknown>): string =>
    t('Expected a number from {min} to {max}, not {received}', { min, max, received });
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function wholeIn(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(
    numberIn(min, max),
    v.integer(({ received }) => t('Expected a whole number, not {received}', { received })),
  );
}

/** An object that has every one of these keys. Content, to which kinds can be added, uses `contentSchema`. */
export function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  schema: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<Key, Value>> {
  return v.object(v.entriesFromList(keys, schema));
}

export const seedSchema = wholeIn(0, MAX_SEED);

export const idSchema = v.pipe(
  v.string(),
  v.regex(/^[a-z\d][\w-]{0,39}$/i, () => t('An id has up to 40 letters, digits and hyphens')),
);

export const nameSchema = v.pipe(
  v.string(),
  v.maxLength(40, () => t('A name has up to 40 characters')),
);

export function listOf<Item extends v.GenericSchema>(
  item: Item,
  least: number,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  const message = ({ received }: v.BaseIssue<unknown>): string =>
    t('Expected {least} to {most} items, not {received}', { least, most, received });
  // The length is checked first, so that a huge list is refused without being read.
  return v.pipe(v.array(v.any()), v.minLength(least, message), v.maxLength(most, message), v.array(item));
}

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  if (issue.type === 'strict_object' && issue.expected === 'never') return t('There is no such field');
  return issue.input === undefined ? t('Missing') : issue.message.slice(0, 200);
}

/** Throws with the path and the cause of the first validation error. `where` names the input in the message. */
export function parseOrExplain<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  where: string,
): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new TypeError(`${[where, v.getDotPath(issue)].filter(Boolean).join('.')}: ${describeIssue(issue)}`);
}

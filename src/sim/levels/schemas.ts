import * as v from 'valibot';
import { MAX_SEED } from '../state/Random';

// A bounded number. Every number in a setup needs bounds, because a setup may come from an untrusted file.

export function numberIn(min: number, max: number): v.GenericSchema<number> {
  const message = ({ received }: v.BaseIssue<unknown>): string =>
    `Expected a number from ${min} to ${max}, not ${received}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function wholeIn(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(
    numberIn(min, max),
    v.integer(({ received }) => `Expected a whole number, not ${received}`),
  );
}

/** An object that has every one of these keys. */
export function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  schema: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<Key, Value>> {
  return v.object(v.entriesFromList(keys, schema));
}

export const seedSchema = wholeIn(0, MAX_SEED);

/** Throws with the path and the cause of the first validation error. `where` names the input in the message. */
export function parseOrExplain<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  where: string,
): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const cause = issue.input === undefined ? 'Missing' : issue.message.slice(0, 200);
  throw new TypeError(`${[where, v.getDotPath(issue)].filter(Boolean).join('.')}: ${cause}`);
}

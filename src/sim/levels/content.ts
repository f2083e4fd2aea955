import * as v from 'valibot';
import { t } from '../text';
import { overridesFor, type Overrides } from './overrides';
import type { Problem } from './Problem';
import { idSchema, nameSchema, wholeIn } from './schemas';

// Standard content is a list of entries with ids. A setup holds the entries that its level uses, keyed by id.

const MAX_KINDS = 60;

export interface Kind<Look extends string = string> {
  /** Its place among the others, since the keys of a JSON object have no order. */
  order: number;
  /** Which of the view's models, pictures and sounds it has. The rules never read it. */
  look: Look;
  /** Without one, it has the name of its look. */
  name?: string;
}

export type Content<Entry> = Readonly<Record<string, Entry>>;

/** A row of a game's standard content. */
export type StandardEntry<Entry extends Kind> = Omit<Entry, 'order'> & { readonly id: string };

/**
 * `released` lists, in order, the kinds that rules version 1 knew by name, with the traits that each name stood
 * for. A setup from then lacks those fields. It is frozen: never change it, and never build it from live content.
 */
export function contentSchema<const Look extends string, Fields extends v.ObjectEntries>(
  looks: readonly [Look, ...Look[]],
  fields: Fields,
  released: Readonly<Record<string, object>>,
): v.GenericSchema<unknown, Content<Kind<Look> & v.InferOutput<v.ObjectSchema<Fields, undefined>>>> {
  const releasedIds = Object.keys(released);
  function migrate([id, entry]: [string, object]): [string, object] {
    const order = releasedIds.indexOf(id);
    return [id, order < 0 ? entry : { order, look: id, ...released[id], ...entry }];
  }
  const entry = v.object({
    order: v.optional(wholeIn(0, MAX_KINDS), MAX_KINDS),
    look: v.optional(v.picklist(looks), looks[0]),
    name: v.optional(nameSchema),
    ...fields,
  });
  const schema: v.GenericSchema = v.pipe(
    v.record(idSchema, v.looseObject({})),
    v.maxEntries(MAX_KINDS),
    v.transform((table) => Object.fromEntries(Object.entries(table).map(migrate))),
    v.record(idSchema, entry),
  );
  // TypeScript cannot work out the type of an object whose fields are generic.
  return schema as v.GenericSchema<unknown, never>;
}

export function kindsOf(content: Content<Kind>): string[] {
  const orderOf = (id: string): number => (content[id] as Kind).order;
  return Object.keys(content).sort((a, b) => orderOf(a) - orderOf(b) || (a < b ? -1 : 1));
}

/**
 * The standard entries with these ids, in the order of `ids`. An id that the level's overrides define is a new kind,
 * which starts as a copy of the entry that its `like` names. An id that is neither is left out.
 */
export function pickEntries(
  standard: readonly { readonly id: string }[],
  ids: readonly string[],
  overrides: Overrides,
): { readonly id: string }[] {
  return [...new Set(ids)].flatMap((id) => {
    const { like = id } = overridesFor(overrides, id);
    const entry = standard.find((candidate) => candidate.id === like);
    return entry || Object.hasOwn(overrides, id) ? [{ ...entry, id }] : [];
  });
}

/** As `pickEntries`, but keyed by id, with standard kinds in their own order and then the new ones. */
export function pickContent(
  standard: readonly { readonly id: string }[],
  ids: readonly string[],
  overrides: Overrides,
): Content<object> {
  const sorted = [...standard.map(({ id }) => id).filter((id) => ids.includes(id)), ...ids];
  return Object.fromEntries(
    pickEntries(standard, sorted, overrides).map(({ id, ...entry }, order) => [id, { order, ...entry }]),
  );
}

export function unknownKind(content: Content<Kind>, kind: string, path: string): Problem[] {
  return Object.hasOwn(content, kind)
    ? []
    : [{ path, message: t('There is no kind called “{kind}”', { kind }) }];
}

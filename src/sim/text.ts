import { i18n } from '@lingui/core';

// A message's id is its English text, in ICU syntax. `npm run messages` collects every `t`, `msg` and `translatable`
// into the catalogues in `locales/`.

i18n.loadAndActivate({ locale: 'en', messages: {} });

export type Values = Readonly<Record<string, string | number | boolean>>;

/** A message that is not yet translated, as a table at the top of a module must hold it. */
export interface Text {
  readonly id: string;
  readonly values?: Values;
}

/** Only a string that is written out in the source can be collected. */
type Literal<Id extends string> = string extends Id ? never : Id;

/** A HUD asks for the same few messages on every frame, and formatting one takes several microseconds. */
const latest = new Map<string, { values: Values; text: string }>();
let latestDecimal: { value: number; decimals: number; text: string } | undefined;
i18n.on('change', () => {
  latest.clear();
  latestDecimal = undefined;
});

/** With exactly this many decimals, and the language's own decimal sign. */
export function formatDecimal(value: number, decimals: number): string {
  if (latestDecimal?.value !== value || latestDecimal.decimals !== decimals) {
    const style = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false };
    latestDecimal = { value, decimals, text: i18n.number(value, style) };
  }
  return latestDecimal.text;
}

/** ICU formats a number only where a message gives it a type, and would write any other with a full stop. */
function withLocalDecimals(id: string, values: Values): Values {
  const local = Object.entries(values).map(([name, value]) => {
    const isBare =
      typeof value === 'number' &&
      value % 1 !== 0 &&
      !JSON.stringify(i18n.messages[id] ?? '').includes(`["${name}",`);
    return [name, isBare ? i18n.number(value) : value] as const;
  });
  return Object.fromEntries(local);
}

function format(id: string, values: Values): string {
  // English catalogues leave out the messages that have nothing to fill in.
  if (!(id in i18n.messages || id.includes('{'))) return id;
  const known = latest.get(id);
  if (known && Object.keys(values).every((name) => values[name] === known.values[name])) return known.text;
  const text = i18n.t(id, i18n.locale === 'en' ? values : withLocalDecimals(id, values));
  latest.set(id, { values, text });
  return text;
}

export function msg<Id extends string>(id: Literal<Id>, values?: Values): Text {
  return { id, values };
}

/** The message in the player's language. */
export function t<Id extends string>(message: Literal<Id> | Text, values: Values = {}): string {
  return typeof message === 'string'
    ? format(message, values)
    : format(message.id, { ...message.values, ...values });
}

/** Leaves out the parts that are not text. Japanese and Chinese put no space after their own full stops. */
export function joinSentences(...parts: unknown[]): string {
  return parts
    .filter((part) => typeof part === 'string' && part !== '')
    .join(' ')
    .replace(/(?<=[。！？]) /g, '');
}

export function joinNames(names: readonly string[]): string {
  return new Intl.ListFormat(i18n.locale, { style: 'narrow' }).format(names);
}

/** For a place that takes either a message or words that are already translated. */
export function resolveText(text: string | Text, values?: Values): string {
  return typeof text === 'string' ? text : t(text, values);
}

/** Marks a name in a shipped level or in content. It stays English there, and `translateName` shows it. */
export function translatable<Name extends string>(name: Literal<Name>): string {
  return name;
}

/** A name that is in no catalogue was written by a player, and is shown as it is. */
export function translateName(name: string): string {
  const message = Object.hasOwn(i18n.messages, name) ? i18n.messages[name] : undefined;
  const [text, placeholder] = Array.isArray(message) ? message : [];
  return typeof text === 'string' && placeholder === undefined ? text : name;
}

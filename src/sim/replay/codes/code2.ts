import { Deflate, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { listOf, wholeIn } from '../../levels/schemas';
import { canonical, hashData } from '../../state/hash';
import { t } from '../../text';
import { checkCommandCount, checkSize, type RunRecord } from '../record';
import { DICTIONARY as DICTIONARY_2 } from './dictionary2';
import { DICTIONARY as DICTIONARY_3 } from './dictionary3';
import { DICTIONARY as DICTIONARY_4 } from './dictionary4';
import { DICTIONARY as DICTIONARY_5 } from './dictionary5';
import { columnSchema, NumberReader, packColumn, unpackColumn, writeNumbers } from './numberColumns';

// Link code 2. Its bytes are a checksum and then one deflate stream, which starts from a frozen dictionary of setups.
// The stream holds a line of JSON and then columns of variable-length integers: first each command's template, and
// then one column for each field that holds numbers. Link codes 3 to 5 differ only in their dictionaries.

const DICTIONARIES = { 2: DICTIONARY_2, 3: DICTIONARY_3, 4: DICTIONARY_4, 5: DICTIONARY_5 };
export type Version = keyof typeof DICTIONARIES;

const CHECKSUM_BYTES = 3;
/** Deflate gives at most about a thousand bytes for each one, so the size limit is checked every megabyte or so. */
const INFLATE_STEP_BYTES = 1024;
const NEW_LINE = 10;

const headSchema = v.looseObject({
  count: wholeIn(0, Number.MAX_SAFE_INTEGER),
  /** Each distinct kind of command, with 0 in place of every number. */
  templates: v.array(
    v.pipe(v.record(v.string(), v.union([v.literal(0), v.string(), v.boolean()])), v.maxEntries(16)),
  ),
  columns: listOf(columnSchema, 0, 16),
});

function checksumOf(bytes: Uint8Array): number[] {
  const hash = hashData([...bytes].join());
  return Array.from({ length: CHECKSUM_BYTES }, (_, index) =>
    parseInt(hash.slice(2 * index, 2 * index + 2), 16),
  );
}

function join(chunks: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (joined.set(chunk, at), at + chunk.length), 0);
  return joined;
}

/** Each part gets a deflate block, and so a Huffman table, of its own. */
function deflateParts(parts: readonly Uint8Array[], version: Version): Uint8Array {
  const chunks: Uint8Array[] = [];
  const dictionary = strToU8(DICTIONARIES[version]);
  const deflate = new Deflate({ level: 9, dictionary }, (chunk) => chunks.push(chunk));
  for (const [index, part] of parts.entries()) {
    deflate.push(part, index === parts.length - 1);
    if (index < parts.length - 1) deflate.flush();
  }
  return join(chunks);
}

function inflate(bytes: Uint8Array, version: Version): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate({ dictionary: strToU8(DICTIONARIES[version]) }, (chunk) => {
    checkSize((size += chunk.length), t('Unpacked, this run'));
    chunks.push(chunk);
  });
  for (let at = 0; at < bytes.length; at += INFLATE_STEP_BYTES)
    stream.push(bytes.subarray(at, at + INFLATE_STEP_BYTES), at + INFLATE_STEP_BYTES >= bytes.length);
  return join(chunks);
}

/** In whichever version is shortest for this setup. */
export function pack<Shared extends Pick<RunRecord, 'commands'>>({
  commands,
  ...rest
}: Shared): { version: Version; bytes: Uint8Array } {
  const templates = new Map<string, number>();
  const numbers = new Map<string, number[]>();
  const templateOfEach = commands.map(({ tick, command }) => {
    const fields = Object.entries({ ...(command as object), tick }).filter(
      ([, value]) => value !== undefined,
    );
    const template = canonical(
      Object.fromEntries(fields.map(([name, value]) => [name, typeof value === 'number' ? 0 : value])),
      'command',
    );
    for (const [name, value] of fields)
      if (typeof value === 'number' && !numbers.get(name)?.push(value)) numbers.set(name, [value]);
    if (!templates.has(template)) templates.set(template, templates.size);
    return templates.get(template) as number;
  });
  const columns = [...numbers].map(([name, values]) => packColumn(name, values));
  const head = {
    ...rest,
    count: commands.length,
    templates: [...templates.keys()].map((template) => JSON.parse(template) as unknown),
    columns: columns.map(({ column }) => column),
  };
  const line = strToU8(`${canonical(JSON.parse(JSON.stringify(head)), 'run')}\n`);
  const { version } = (Object.keys(DICTIONARIES).map(Number) as Version[])
    .map((version) => ({ version, size: deflateParts([line], version).length }))
    .reduce((best, other) => (other.size < best.size ? other : best));
  const parts = [line, writeNumbers(templateOfEach), ...columns.map(({ bytes }) => bytes)];
  const deflated = deflateParts(parts, version);
  return { version, bytes: join([Uint8Array.from(checksumOf(deflated)), deflated]) };
}

/** Throws if the bytes are damaged. The record that it returns is not yet validated. */
export function unpack(bytes: Uint8Array, version: Version): unknown {
  const deflated = bytes.subarray(CHECKSUM_BYTES);
  if (checksumOf(deflated).some((byte, index) => byte !== bytes[index]))
    throw new SyntaxError('Wrong checksum');
  const payload = inflate(deflated, version);
  const headEnd = payload.indexOf(NEW_LINE);
  const { count, templates, columns, ...rest } = v.parse(
    headSchema,
    JSON.parse(strFromU8(payload.subarray(0, headEnd))),
  );
  checkCommandCount(count);

  const reader = new NumberReader(payload.subarray(headEnd + 1));
  const rows = reader.read(count).map((index) => ({ ...templates[index] }));
  for (const column of columns) {
    const holders = rows.filter((row) => row[column.name] === 0);
    for (const [index, value] of unpackColumn(column, holders.length, reader).entries())
      (holders[index] as Record<string, unknown>)[column.name] = value;
  }
  return { ...rest, commands: rows.map(({ tick, ...command }) => ({ tick, command })) };
}

import * as v from 'valibot';
import { t } from '../../text';
import { checkCommandCount, checkSize } from '../record';

// Link code 1, which is only read. It is a run file in zlib's format, with its commands and checkpoints as columns.

type Cell = number | string | boolean;
type Row = Readonly<Record<string, Cell | undefined>>;

/** Pointer positions are multiples of 1/64 of a cell, or coarser. */
const SCALES = [1, 64];

const columnsSchema = v.object({
  /** `shapes` holds each distinct list of field names, and `rows` holds each row's index into `shapes`. */
  shapes: v.array(v.pipe(v.array(v.string()), v.maxLength(32))),
  rows: v.array(v.pipe(v.number(), v.integer())),
  /** With a nonzero scale, the values are integer deltas between rows, times the scale. With 0, they are unchanged. */
  columns: v.array(
    v.object({
      name: v.string(),
      scale: v.picklist([0, ...SCALES]),
      values: v.array(v.union([v.number(), v.string(), v.boolean()])),
    }),
  ),
});
type Columns = v.InferOutput<typeof columnsSchema>;

function fromColumns({ shapes, rows, columns }: Columns): Row[] {
  const readers = new Map(columns.map(({ name, ...column }) => [name, { ...column, read: 0, sum: 0 }]));
  function next(name: string): Cell {
    const reader = readers.get(name);
    const value = reader?.values[reader.read++];
    if (!reader || value === undefined) throw new RangeError('One of its columns is too short.');
    return reader.scale ? (reader.sum += Number(value)) / reader.scale : value;
  }
  return rows.map((shape) => Object.fromEntries((shapes[shape] ?? []).map((name) => [name, next(name)])));
}

const packedSchema = v.looseObject({ commands: columnsSchema, checkpoints: columnsSchema });

/** Throws as soon as the output passes the size limit, so a decompression bomb is never fully unpacked. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; ;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    checkSize((size += value.length), t('Unpacked, this run'));
    chunks.push(value);
  }
}

/** Throws if the bytes are damaged. The record that it returns is not yet validated. */
export async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<unknown> {
  const packed = v.parse(packedSchema, JSON.parse(await inflate(bytes)), { abortEarly: true });
  checkCommandCount(Math.max(packed.commands.rows.length, packed.checkpoints.rows.length));
  const commands = fromColumns(packed.commands).map(({ tick, ...command }) => ({ tick, command }));
  return { ...packed, commands, checkpoints: fromColumns(packed.checkpoints) };
}

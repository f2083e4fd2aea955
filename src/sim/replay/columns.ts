import * as v from 'valibot';

type Cell = number | string | boolean;
export type Row = Readonly<Record<string, Cell | undefined>>;

/** Pointer positions are multiples of 1/64 of a cell, or coarser. */
const SCALES = [1, 64];

export const columnsSchema = v.object({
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
export type Columns = v.InferOutput<typeof columnsSchema>;

/** Stores rows as delta-encoded columns, which compress several times better than the rows do. */
export function toColumns(rows: readonly Row[]): Columns {
  const shapes = new Map<string, number>();
  const columns = new Map<string, Cell[]>();
  const shapeOfRow = rows.map((row) => {
    const fields = Object.entries(row).filter((field): field is [string, Cell] => field[1] !== undefined);
    for (const [name, value] of fields) if (!columns.get(name)?.push(value)) columns.set(name, [value]);
    const shape = JSON.stringify(fields.map(([name]) => name));
    if (!shapes.has(shape)) shapes.set(shape, shapes.size);
    return shapes.get(shape) as number;
  });
  return {
    shapes: [...shapes.keys()].map((shape) => JSON.parse(shape) as string[]),
    rows: shapeOfRow,
    columns: [...columns].map(([name, values]) => {
      const fits = (scale: number): boolean =>
        values.every(
          (value) =>
            typeof value === 'number' && Number.isSafeInteger(value * scale) && Math.abs(value) < 1e12,
        );
      const scale = SCALES.find(fits) ?? 0;
      return {
        name,
        scale,
        values: scale
          ? values.map((value, index) => (Number(value) - Number(values[index - 1] ?? 0)) * scale)
          : values,
      };
    }),
  };
}

export function fromColumns({ shapes, rows, columns }: Columns): Row[] {
  const readers = new Map(columns.map(({ name, ...column }) => [name, { ...column, read: 0, sum: 0 }]));
  function next(name: string): Cell {
    const reader = readers.get(name);
    const value = reader?.values[reader.read++];
    if (!reader || value === undefined) throw new RangeError('One of its columns is too short.');
    return reader.scale ? (reader.sum += Number(value)) / reader.scale : value;
  }
  return rows.map((shape) => Object.fromEntries((shapes[shape] ?? []).map((name) => [name, next(name)])));
}

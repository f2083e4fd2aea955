import { deflateSync } from 'fflate';
import * as v from 'valibot';

/** Pointer positions are multiples of 1/64 of a cell, or coarser. */
const SCALES = [1, 2, 4, 8, 16, 32, 64];
/** Aimed positions are shortest as they are, ticks as differences, and a drag as differences of differences. */
const DIFFERENCES = [0, 1, 2];
const LARGEST = 1e12;

export const columnSchema = v.union([
  /** The numbers were multiplied by `scale`, and replaced by their differences so many times. */
  v.object({ name: v.string(), scale: v.picklist(SCALES), differences: v.picklist(DIFFERENCES) }),
  /** Numbers that no scale makes whole are written out. */
  v.object({ name: v.string(), values: v.array(v.number()) }),
]);
export type Column = v.InferOutput<typeof columnSchema>;

/** Whole numbers, folded so that small negative ones are small too, at seven bits a byte. */
export function writeNumbers(numbers: readonly number[]): Uint8Array {
  const bytes: number[] = [];
  for (const number of numbers) {
    let left = number < 0 ? -2 * number - 1 : 2 * number;
    for (; left >= 128; left = Math.floor(left / 128)) bytes.push(128 + (left % 128));
    bytes.push(left);
  }
  return Uint8Array.from(bytes);
}

export class NumberReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  read(count: number): number[] {
    return Array.from({ length: count }, () => {
      let folded = 0;
      for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
        if (this.at === this.bytes.length) throw new RangeError('A column is too short');
        byte = this.bytes[this.at++] as number;
        folded += (byte % 128) * weight;
      }
      return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
    });
  }
}

export function packColumn(name: string, values: number[]): { column: Column; bytes: Uint8Array } {
  const scale = SCALES.find((scale) =>
    values.every((value) => Number.isInteger(value * scale) && Math.abs(value) < LARGEST),
  );
  if (!scale) return { column: { name, values }, bytes: new Uint8Array() };
  let numbers = values.map((value) => value * scale);
  const packings = DIFFERENCES.map((differences) => {
    const bytes = writeNumbers(numbers);
    numbers = numbers.map((number, index, all) => number - (all[index - 1] ?? 0));
    return { column: { name, scale, differences }, bytes, size: deflateSync(bytes).length };
  });
  return packings.reduce((best, packing) => (packing.size < best.size ? packing : best));
}

export function unpackColumn(column: Column, count: number, reader: NumberReader): number[] {
  if ('values' in column) return column.values.slice(0, count);
  let numbers = reader.read(count);
  for (let round = 0; round < column.differences; round++) {
    let sum = 0;
    numbers = numbers.map((difference) => (sum += difference));
  }
  return numbers.map((number) => number / column.scale);
}

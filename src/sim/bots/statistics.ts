export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function mean(values: Float64Array): number {
  return sum(values) / values.length;
}

export function median(values: Float64Array): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

const Z_95 = 1.959964;

/** Wilson's 95% interval for a rate. Unlike the normal approximation, it is still valid at 0% and 100%. */
export function interval95(successes: number, tries: number): [low: number, high: number] {
  const z2 = Z_95 * Z_95;
  const middle = (successes + z2 / 2) / (tries + z2);
  const half = (Z_95 * Math.sqrt((successes * (tries - successes)) / tries + z2 / 4)) / (tries + z2);
  return [successes === 0 ? 0 : middle - half, successes === tries ? 1 : middle + half];
}

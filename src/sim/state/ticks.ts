export const TICKS_PER_SECOND = 60;

/** The result may be fractional: 0.42 s is 25.2 ticks. Repeating timers carry the remainder over. */
export function toTicks(seconds: number): number {
  // Rounded to a millionth, so that 0.55 s is 33 ticks and not 33.00000000000001.
  return Math.round(seconds * TICKS_PER_SECOND * 1e6) / 1e6;
}

export function toSeconds(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}

/** As minutes and seconds, such as 12:05. */
export function formatClock(ticks: number): string {
  const seconds = Math.floor(toSeconds(ticks));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

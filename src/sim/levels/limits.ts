import { t, msg } from '../text';
import type { Problem } from './Problem';

/**
 * The most that may be in play at once, which bounds the work of one tick. A setup that could pass a limit is
 * refused. Where that cannot be told beforehand, the rules hold back at the limit: an enemy waits to enter, or an
 * arrow is not fired.
 */
export const PLAY_LIMITS = { towers: 400, enemies: 1000, shots: 3000, roadLength: 300 };

const MESSAGES = {
  towers: msg('There is room for {count} towers, and the limit is {limit}'),
  enemies: msg('{count} enemies could be alive at once, and the limit is {limit}'),
  shots: msg('{count} shots could be in flight at once, and the limit is {limit}'),
  roadLength: msg('The road is {count} long, and the limit is {limit}'),
};

export function overLimit(name: keyof typeof PLAY_LIMITS, count: number, path: string): Problem[] {
  const limit = PLAY_LIMITS[name];
  return count > limit ? [{ path, message: t(MESSAGES[name], { count: Math.ceil(count), limit }) }] : [];
}

/** The most shots that one shooter can have in flight. */
export function shotsInFlight(flightSeconds: number, reloadSeconds: number): number {
  return Math.ceil(flightSeconds / reloadSeconds) + 1;
}

import { TICKS_PER_SECOND } from '../../../sim/state/ticks';
import type { World } from './World';

/** The road that is under water just now, if one is. */
export function floodedRoad({ tides, town, data }: World): number | undefined {
  if (!tides) return undefined;
  const now = data.nightTicks / TICKS_PER_SECOND;
  for (const { seconds, untilSeconds } of tides)
    if (now >= seconds && now < untilSeconds) return town.tidalRoad;
  return undefined;
}

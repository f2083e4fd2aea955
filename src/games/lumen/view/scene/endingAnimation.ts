import { clamp } from '../../../../render/motion';

const ROAD_SECONDS = 2.8;
const SKYLINE_SECONDS = 2.4;
/** The time from the end of the night until the result is shown. */
export const ENDING_SECONDS = ROAD_SECONDS + SKYLINE_SECONDS + 0.6;

/**
 * The progress of the defeat animation's two stages, each from 0 to 1. The skyline darkens only after the
 * whole road has.
 */
export function blackout(secondsSinceDefeat: number): { road: number; skyline: number } {
  return {
    road: clamp(secondsSinceDefeat / ROAD_SECONDS, 0, 1),
    skyline: clamp((secondsSinceDefeat - ROAD_SECONDS) / SKYLINE_SECONDS, 0, 1),
  };
}

/** From 0 at night to 1 at sunrise. The sky brightens to 0.3 over the last third of the night, and to 1 after a win. */
export function daylight(hour: number, secondsSinceDawn: number): number {
  return 0.3 * clamp(3 * hour - 2, 0, 1) ** 2 + 0.7 * clamp(secondsSinceDawn / 4, 0, 1);
}

import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Billboards } from '../../../../render/instancing/Billboards';
import type { Scenery } from './districts';
import { planLanterns, type Roof } from './skyline';

/** `fall` and `wind` are in cells a second. */
const KINDS = {
  rain: {
    count: 130,
    fall: 9,
    wind: 3,
    sway: 0,
    size: 0.02,
    color: new Color3(0.5, 0.85, 1),
    strength: 0.38,
  },
  embers: {
    count: 60,
    fall: -0.5,
    wind: 0.35,
    sway: 0.4,
    size: 0.08,
    color: new Color3(1, 0.5, 0.15),
    strength: 0.8,
  },
  snow: {
    count: 130,
    fall: 0.7,
    wind: -0.6,
    sway: 0.3,
    size: 0.07,
    color: new Color3(0.85, 0.92, 1),
    strength: 0.6,
  },
};
const HEIGHT = 4;
const STREAK_SECONDS = 0.07;
const LANTERN = new Color3(1, 0.42, 0.16);

/** From 0 to 1, and spread evenly over any run of indices. */
function scatter(index: number, step: number): number {
  return (index * step) % 1;
}

/** It follows game time, so it has no state, and stands still in a pause. Enemies are drawn over it. */
export function drawWeather(
  billboards: Billboards,
  { weather }: Scenery,
  { halfX, halfZ }: Roof,
  seconds: number,
): void {
  if (!weather) return;
  const { count, fall, wind, sway, size, color, strength } = KINDS[weather];
  const lifeSeconds = HEIGHT / Math.abs(fall);
  for (let index = 1; index <= count; index++) {
    const lives = seconds / lifeSeconds + scatter(index, 0.618);
    const [age, seed] = [lives - Math.floor(lives), index + 37 * Math.floor(lives)];
    const at = {
      x:
        (2 * scatter(seed, 0.7549) - 1) * (halfX + 3) +
        wind * lifeSeconds * (age - 0.5) +
        sway * Math.sin(seconds + index),
      y: HEIGHT * (fall > 0 ? 1 - age : age),
      z: (2 * scatter(seed, 0.5698) - 1) * (halfZ + 2),
    };
    const shown = strength * Math.min(1, 5 * age, 5 * (1 - age));
    if (weather === 'rain')
      billboards.addBeam(
        at,
        { x: at.x - wind * STREAK_SECONDS, y: at.y + fall * STREAK_SECONDS, z: at.z },
        size,
        color,
        shown,
      );
    else billboards.addHalo(at, size * (0.6 + scatter(index, 0.414)), color, shown);
  }
}

export function drawLanterns(billboards: Billboards, roof: Roof): void {
  for (const at of planLanterns(roof)) {
    billboards.addHalo(at, 0.5, LANTERN, 0.35);
    billboards.addHalo(at, 0.17, LANTERN, 1);
  }
}

import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Rect } from '../../../../render/rect';
import type { Batches } from './Batches';
import { HORIZON, type PaintingName } from './composition';

interface Weather {
  /** What the night multiplies the land's own colours by. */
  readonly moonlight: readonly [r: number, g: number, b: number];
  /** What drifts across the picture. Sizes are halves, in paces, and the wind is in paces a second. */
  readonly drift?: {
    readonly sprite: 'streak' | 'mote' | 'haze';
    readonly count: number;
    readonly size: number;
    readonly wind: readonly [x: number, y: number];
    readonly flutter: number;
    readonly color: Color3;
    readonly strength: number;
  };
}

const PALE = new Color3(0.75, 0.85, 1);

// prettier-ignore
export const WEATHER: Record<PaintingName, Weather> = {
  coast: { moonlight: [0.46, 0.56, 0.76] },
  gullhaven: { moonlight: [0.34, 0.43, 0.66] },
  quay: { moonlight: [0.3, 0.43, 0.52], drift: { sprite: 'streak', count: 70, size: 0.22, wind: [-1.2, 9], flutter: 0, color: PALE, strength: 0.35 } },
  stairfoot: { moonlight: [0.38, 0.34, 0.58], drift: { sprite: 'mote', count: 26, size: 0.1, wind: [0.08, -0.1], flutter: 0.5, color: new Color3(0.8, 1, 0.45), strength: 0.9 } },
  saltmere: { moonlight: [0.34, 0.45, 0.5], drift: { sprite: 'haze', count: 7, size: 2.6, wind: [0.25, 0], flutter: 0.3, color: new Color3(0.6, 0.72, 0.72), strength: 0.2 } },
  orla: { moonlight: [0.3, 0.36, 0.54], drift: { sprite: 'mote', count: 80, size: 0.085, wind: [-0.25, 0.7], flutter: 0.25, color: Color3.White(), strength: 0.8 } },
  ferryden: { moonlight: [0.44, 0.4, 0.56], drift: { sprite: 'mote', count: 22, size: 0.09, wind: [0.9, 0.45], flutter: 0.45, color: new Color3(1, 0.5, 0.15), strength: 0.7 } },
  cape: { moonlight: [0.4, 0.44, 0.6], drift: { sprite: 'streak', count: 90, size: 0.32, wind: [-8, 9], flutter: 0, color: PALE, strength: 0.35 } },
};

/** Each speck's place follows from the time alone, so a paused or rewound night shows the same weather. */
export function drawWeather(batches: Batches, name: PaintingName, view: Rect, seconds: number): void {
  const { drift } = WEATHER[name];
  if (!drift) return;
  const { sprite, count, size, wind, flutter, color, strength } = drift;
  const top = sprite === 'streak' ? view.y : HORIZON;
  const wrap = (value: number, start: number, length: number): number =>
    start - size + (((value % (length + 2 * size)) + length + 2 * size) % (length + 2 * size));
  const lean = size / Math.hypot(...wind);
  for (let speck = 1; speck <= count; speck++) {
    const near = 0.6 + 0.6 * ((speck * 0.618) % 1);
    const x =
      wrap(speck * speck * 7.31 + wind[0] * near * seconds, view.x, view.width) +
      flutter * Math.sin(seconds * near + speck);
    const y =
      wrap(speck * 13.77 + wind[1] * near * seconds, top, view.y + view.height - top) +
      (flutter * Math.cos(seconds * 0.7 + speck * 3)) / 2;
    if (sprite === 'streak')
      batches.addRay(
        { x, y },
        { x: x + 2 * wind[0] * lean, y: y + 2 * wind[1] * lean },
        0.018,
        color,
        strength * near,
      );
    else if (sprite === 'haze') batches.add(batches.hazes, x, y, size * near, size / 3).tint(color, strength);
    else batches.add(batches.glows, x, y, size * near).tint(color, strength);
  }
}

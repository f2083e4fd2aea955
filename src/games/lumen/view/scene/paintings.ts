import gullhaven from '../../../../../public/towns/gullhaven.svg';
import gullhavenLand from '../../../../../public/towns/gullhaven.svg?land';
import type { Rect } from '../../../../render/rect';
import type { Point } from '../../../../sim/geometry/Route';
import { t } from '../../../../sim/text';
import type { Town } from '../../rules/setup';

/** A town's view-only data. Lengths are in paces. */
export interface TownLook {
  readonly url: string;
  /** Where light can land. `build/landMask.js` makes it from the painting. */
  readonly landUrl: string;
  readonly bounds: Rect;
  readonly horizon: number;
  /** Four districts from left to right, each this wide. The last is the core. */
  readonly city: { readonly left: number; readonly pitch: number };
  readonly substation: Point;
}

export interface Painting extends TownLook {
  readonly picture: OffscreenCanvas;
  readonly landMask: OffscreenCanvas;
}

const LOOKS: Record<Town['name'], TownLook> = {
  gullhaven: {
    url: gullhaven,
    landUrl: gullhavenLand,
    bounds: { x: -18, y: 0, width: 36, height: 20 },
    horizon: 4,
    city: { left: -4.25, pitch: 2.1 },
    substation: { x: -2.82, y: 17.07 },
  },
};

const paintings = new Map<string, Painting>();

async function rasterise(url: string): Promise<OffscreenCanvas> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode().catch((cause: unknown) => {
    throw new Error(t('The painting could not be downloaded. Check your connection, then reload.'), {
      cause,
    });
  });
  const canvas = new OffscreenCanvas(image.width, image.height);
  // This option keeps the canvas in main memory, where a GPU reset cannot blank it. Nothing reads it back.
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0);
  return canvas;
}

/** Loads each painting once, and keeps it for later visits to the game. */
export async function loadPaintings(): Promise<void> {
  for (const [name, look] of Object.entries(LOOKS).filter(([known]) => !paintings.has(known))) {
    const [picture, landMask] = await Promise.all([rasterise(look.url), rasterise(look.landUrl)]);
    paintings.set(name, { ...look, picture, landMask });
  }
}

export function paintingOf({ name }: Town): Painting {
  return paintings.get(name) as Painting;
}

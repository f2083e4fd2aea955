import gullhaven from '../../../../../public/towns/gullhaven.svg';
import type { Rect } from '../../../../render/rect';
import type { Point } from '../../../../sim/geometry/Route';
import type { Town } from '../../levels/town';
import { readField } from './field';

/** A town's view-only data. Lengths are in paces. */
export interface TownLook {
  readonly url: string;
  readonly bounds: Rect;
  readonly horizon: number;
  /** Four districts from left to right, each this wide. The last is the core. */
  readonly city: { readonly left: number; readonly pitch: number };
  readonly substation: Point;
}

export interface Painting extends TownLook {
  readonly pixels: ImageData;
  readonly field: Uint8Array;
}

const LOOKS: Record<Town['name'], TownLook> = {
  gullhaven: {
    url: gullhaven,
    bounds: { x: -18, y: 0, width: 36, height: 20 },
    horizon: 4,
    city: { left: -4.25, pitch: 2.1 },
    substation: { x: -2.82, y: 17.07 },
  },
};

const paintings = new Map<string, Painting>();

/** Loads and analyses each painting once, and caches it for later visits to the game. */
export async function loadPaintings(): Promise<void> {
  for (const [name, look] of Object.entries(LOOKS).filter(([known]) => !paintings.has(known))) {
    const image = Object.assign(new Image(), { src: look.url });
    await image.decode().catch((cause: unknown) => {
      throw new Error('The painting could not be downloaded. Check your connection, then reload.', { cause });
    });
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    canvas.drawImage(image, 0, 0);
    const pixels = canvas.getImageData(0, 0, image.width, image.height);
    paintings.set(name, { ...look, pixels, field: readField(pixels) });
  }
}

export function paintingOf({ name }: Town): Painting {
  return paintings.get(name) as Painting;
}

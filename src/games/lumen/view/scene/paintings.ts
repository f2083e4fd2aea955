import { t } from '../../../../sim/text';
import type { Composition, PaintingName } from './composition';

export interface Painting {
  readonly name: PaintingName;
  readonly composition: Composition;
  readonly picture: OffscreenCanvas;
  /** What each part of the picture is. `build/paint/Sheet.ts` lists its channels. */
  readonly mask: OffscreenCanvas;
}

const urlOf = require.context('../../../../../public/towns');

async function download(file: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(urlOf(`./${file}.webp`))).blob());
}

async function rasterise(file: string): Promise<OffscreenCanvas> {
  const image = await download(file).catch((cause: unknown) => {
    throw new Error(t('The painting could not be downloaded. Check your connection, then reload.'), {
      cause,
    });
  });
  const canvas = new OffscreenCanvas(image.width, image.height);
  // This option keeps the canvas in main memory, where a GPU reset cannot blank it. Nothing reads it back.
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0);
  image.close();
  return canvas;
}

export async function loadPainting(name: PaintingName, composition: Composition): Promise<Painting> {
  const file = `${name}-${composition.shape}`;
  const [picture, mask] = await Promise.all([rasterise(file), rasterise(`${file}.mask`)]);
  return { name, composition, picture, mask };
}

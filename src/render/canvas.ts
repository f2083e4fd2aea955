import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';

/** Babylon types its 2D context as the subset that Babylon Native supports. In a browser it is the full context. */
export function asCanvas(context: ICanvasRenderingContext): CanvasRenderingContext2D {
  return context as CanvasRenderingContext2D;
}

/** In pixels. It gives small text its space between lines. */
const LEAST_DESCENT = 6.2;

/** A font's line, for Babylon GUI. Babylon's own way lays out the whole page twice for each font and size. */
export function measureFont(font: string): { ascent: number; descent: number; height: number } {
  const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  ruler.font = font;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent } = ruler.measureText('Hg');
  const descent = Math.max(fontBoundingBoxDescent, LEAST_DESCENT);
  return { ascent, descent, height: ascent + descent };
}

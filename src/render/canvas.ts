import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';

/** Babylon types its 2D context as the subset that Babylon Native has. In a browser it is the real one. */
export function asCanvas(context: ICanvasRenderingContext): CanvasRenderingContext2D {
  return context as CanvasRenderingContext2D;
}

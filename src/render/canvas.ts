import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';

/** Babylon types its 2D context as the subset that Babylon Native supports. In a browser it is the full context. */
export function asCanvas(context: ICanvasRenderingContext): CanvasRenderingContext2D {
  return context as CanvasRenderingContext2D;
}

import { Container } from '@babylonjs/gui/2D/controls/container';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { PointerHandler } from '../platform/input/pointers';
import { contains, type Rect } from '../render/rect';
import type { Point } from '../sim/geometry/Route';

// Babylon GUI's own picking is not used. It turns a cancelled touch into a click, and knows nothing of input layers.

const handlers = new WeakMap<Control, PointerHandler>();
/** A panel that catches presses and does nothing with them. */
const INERT: PointerHandler = {};

export function handlePointer(control: Control, handler: PointerHandler): void {
  control.isPointerBlocker = true;
  handlers.set(control, handler);
}

/** Where the control was last drawn, in points. */
export function drawnRect({ _currentMeasure: { left, top, width, height } }: Control): Rect {
  return { x: left, y: top, width, height };
}

/** The handler of the topmost pointer blocker that is drawn at a position, in points. */
export function handlerAt(control: Control, point: Readonly<Point>): PointerHandler | undefined {
  if (!control.isVisible || control.notRenderable) return undefined;
  const children = control instanceof Container ? control.children : [];
  for (let index = children.length - 1; index >= 0; index--) {
    const handler = handlerAt(children[index] as Control, point);
    if (handler) return handler;
  }
  if (!control.isPointerBlocker || !contains(drawnRect(control), point)) return undefined;
  return handlers.get(control) ?? INERT;
}

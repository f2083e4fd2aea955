import type { Control } from '@babylonjs/gui/2D/controls/control';
import { hasRested, type PointerSample } from '../../platform/input/pointers';
import { contains } from '../../render/rect';
import { drawnRect, handlePointer } from '../hitTest';
import { isShown, type Overlay } from '../Overlay';

export interface ClickListener {
  click(): void;
  showHeld?(held: boolean): void;
  showHovered?(hovered: boolean): void;
}

/** A click is a press and a release on the control, by the main button or by one finger that did not rest. */
export function makeClickable(overlay: Overlay, control: Control, listener: ClickListener): void {
  let held: PointerSample | undefined;
  let pointers = 0;

  function hold(press: PointerSample | undefined): void {
    held = press;
    listener.showHeld?.(press !== undefined);
  }

  function end(): void {
    pointers--;
    hold(undefined);
  }

  handlePointer(control, {
    down: (press) => hold(++pointers === 1 && press.button === 0 ? press : undefined),
    up(release) {
      const inside = isShown(control) && contains(drawnRect(control), overlay.toPoints(release));
      const clicked = held !== undefined && inside && !hasRested(held, release);
      end();
      if (clicked) listener.click();
    },
    cancel: end,
    hover: (pointer) => listener.showHovered?.(pointer !== undefined),
  });
}

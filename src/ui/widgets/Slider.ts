import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { PointerSample } from '../../platform/input/pointers';
import { clamp } from '../../render/motion';
import { drawnRect, handlePointer } from '../hitTest';
import type { Overlay } from '../Overlay';
import { Drawing } from './Drawing';

const STEP = 5;
const THUMB = 23;
const BAR = 6;

/** From 0 to 100. It only reports what the pointer asks for: its owner sets `value`. */
export class Slider extends Drawing {
  private shown = 0;

  constructor(overlay: Overlay, parent: Container, name: string, onChange: (value: number) => void) {
    const { accent, buttons, dialog } = overlay.theme;
    super(parent, name, (canvas, { width, height }) => {
      const pill = (color: string, x: number, length: number, thickness: number): void => {
        canvas.fillStyle = color;
        canvas.beginPath();
        canvas.roundRect(x, (height - thickness) / 2, length, thickness, thickness / 2);
        canvas.fill();
      };
      const reached = ((width - THUMB) * this.shown) / 100;
      pill(buttons.plain.hoverFill, THUMB / 2, width - THUMB, BAR);
      pill(accent, THUMB / 2, reached, BAR);
      pill(dialog.ink, reached, THUMB, THUMB);
    });

    let before = 0;
    const follow = (pointer: PointerSample): void => {
      const { x, width } = drawnRect(this);
      const share = clamp((overlay.toPoints(pointer).x - x - THUMB / 2) / (width - THUMB), 0, 1);
      const value = Math.round((100 * share) / STEP) * STEP;
      if (value !== this.value) onChange(value);
    };
    handlePointer(this, {
      down: (press) => {
        before = this.value;
        follow(press);
      },
      move: follow,
      // Letting go plays the button sound, which for a volume is a sample of it.
      up: () => overlay.onButtonPress.emit(),
      cancel: () => onChange(before),
      hover: (pointer) => overlay.showHandCursor(pointer !== undefined),
    });
  }

  get value(): number {
    return this.shown;
  }

  set value(value: number) {
    if (value !== this.shown) this.markAsDirty();
    this.shown = value;
  }
}

import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Slider as GuiSlider } from '@babylonjs/gui/2D/controls/sliders/slider';
import type { PointerSample } from '../../platform/input/pointers';
import { clamp } from '../../render/motion';
import { drawnRect, handlePointer } from '../hitTest';
import type { Overlay } from '../Overlay';

const STEP = 5;
const THUMB = 42;
const BAR_OFFSET = 19;

/** From 0 to 100. It only reports what the pointer asks for: its owner sets `value`. */
export class Slider extends GuiSlider {
  constructor(overlay: Overlay, parent: Container, name: string, onChange: (value: number) => void) {
    super(name);
    const { accent, buttons, dialog } = overlay.theme;
    this.isThumbCircle = true;
    // The bar is the height less twice the offset, and the thumb is its width less the offset.
    this.thumbWidth = `${THUMB}px`;
    this.barOffset = `${BAR_OFFSET}px`;
    this.color = accent;
    this.thumbColor = dialog.ink;
    this.background = buttons.plain.hoverFill;
    this.borderColor = 'transparent';
    parent.addControl(this);

    let before = 0;
    const follow = (pointer: PointerSample): void => {
      const { x, width } = drawnRect(this);
      const thumb = THUMB - BAR_OFFSET;
      const share = clamp((overlay.toPoints(pointer).x - x - thumb / 2) / (width - thumb), 0, 1);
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
}

import type { Container } from '@babylonjs/gui/2D/controls/container';
import { DIRECTION_KEYS, nearestToward, type KeyBindings } from '../../platform/input/keys';
import { isShown, wordsIn, type Overlay } from '../Overlay';
import { Button } from './Button';

/** The keyboard's place in one menu. Arrows move it to the nearest button that way, and Enter or Space presses. */
export class Focus {
  readonly keys: KeyBindings;
  /** The button that last handed the keys back. The next Tab returns to it. */
  private left: Button | undefined;

  constructor(
    private readonly overlay: Overlay,
    private readonly menu: Container,
    private current?: Button,
  ) {
    const press = (): void => this.press();
    const moves = DIRECTION_KEYS.flatMap(({ codes, x, y }) =>
      codes.map((code) => [code, () => this.step(x, y)] as const),
    );
    this.keys = {
      ...Object.fromEntries(moves),
      Tab: ({ shiftKey }) => this.cycle(shiftKey ? -1 : 1),
      Enter: press,
      NumpadEnter: press,
      Space: press,
    };
    overlay.onFrame.listen(() => this.current?.showFocus(overlay.usingKeys));
  }

  get isSet(): boolean {
    return this.current !== undefined && isShown(this.current);
  }

  clear(): void {
    this.current?.showFocus(false);
    this.current = undefined;
  }

  moveTo(button: Button | undefined): void {
    if (!button) return;
    this.clear();
    this.current = button;
    button.showFocus(this.overlay.usingKeys);
    this.overlay.onSpeak.emit(button.spoken ?? (wordsIn(button) || (button.hint ?? '')));
  }

  private get buttons(): Button[] {
    return this.menu
      .getDescendants()
      .filter((control): control is Button => control instanceof Button && isShown(control));
  }

  private press(): void {
    const { current } = this;
    if (!current || !isShown(current)) return this.cycle(1);
    if (current.releasesFocus) {
      this.clear();
      this.left = current;
    }
    current.press();
  }

  private cycle(by: number): void {
    const { buttons, left } = this;
    this.left = undefined;
    if (left && !this.current && isShown(left)) return this.moveTo(left);
    const index = buttons.findIndex((button) => button === this.current);
    this.moveTo(buttons.at(index < 0 ? Math.min(by, 0) : (index + by) % buttons.length));
  }

  private step(x: number, y: number): void {
    if (!this.current) return this.cycle(1);
    const centre = (button: Button): { button: Button; x: number; y: number } => ({
      button,
      x: button.centerX,
      y: button.centerY,
    });
    this.moveTo(nearestToward(centre(this.current), { x, y }, this.buttons.map(centre), 8)?.button);
  }
}

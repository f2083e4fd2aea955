import { hasMoved, pixelsBetween, type PointerSample } from './pointers';

export interface GestureListener {
  /** The main button or one finger, in pixels. */
  drag(dx: number, dy: number): void;
  /** Another button or two fingers, in pixels. */
  pan(dx: number, dy: number): void;
  /** The new distance between two fingers over the old. */
  pinch(ratio: number): void;
}

interface Held {
  readonly press: PointerSample;
  last: PointerSample;
  /** Until then it may be a tap, whose wobble must not move the camera. */
  dragging: boolean;
}

/** Turns the pointers that are down on a board into drags, pans and pinches. */
export class Gestures {
  private held: Held[] = [];

  constructor(private readonly listener: GestureListener) {}

  get moving(): boolean {
    return this.held.some(({ dragging }) => dragging);
  }

  down(press: PointerSample): void {
    this.held.push({ press, last: press, dragging: false });
    if (this.held.length > 1) for (const held of this.held) held.dragging = true;
  }

  move(pointer: PointerSample): void {
    const held = this.held.find(({ press }) => press.id === pointer.id);
    if (!held) return;
    held.dragging ||= hasMoved(held.press, pointer);
    if (!held.dragging) return;

    const { last } = held;
    const dx = pointer.x - last.x;
    const dy = pointer.y - last.y;
    held.last = pointer;
    const other = this.held.find((candidate) => candidate !== held)?.last;
    if (other) {
      this.listener.pan(dx / this.held.length, dy / this.held.length);
      this.listener.pinch(
        Math.max(pixelsBetween(pointer, other), 1) / Math.max(pixelsBetween(last, other), 1),
      );
    } else if (held.press.button === 0) this.listener.drag(dx, dy);
    else this.listener.pan(dx, dy);
  }

  /** Returns where and when the press began, if it was one of these. */
  end({ id }: PointerSample): PointerSample | undefined {
    const ended = this.held.find(({ press }) => press.id === id);
    this.held = this.held.filter((held) => held !== ended);
    return ended?.press;
  }
}

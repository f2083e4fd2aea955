import type { PointerSample } from './pointers';

export interface GestureListener {
  /** A press and release in one place. `press` is where and when it began. */
  tap(press: PointerSample): void;
  /** The main button or one finger, in pixels. */
  drag(dx: number, dy: number): void;
  /** Another button or two fingers, in pixels. */
  pan(dx: number, dy: number): void;
  /** The new distance between two fingers over the old. */
  pinch(ratio: number): void;
}

/** How far a press may wander and still be a tap. */
const SLOP_PIXELS = { mouse: 5, touch: 10 };

interface Held {
  readonly press: PointerSample;
  last: PointerSample;
  /** Once a press has dragged or had company, its release is no tap. */
  moved: boolean;
}

function gap(a: PointerSample, b: PointerSample): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Tells taps from drags, pans and pinches. It follows only the pointers that were given to `down`. */
export class Gestures {
  private held: Held[] = [];

  constructor(private readonly listener: GestureListener) {}

  get moving(): boolean {
    return this.held.some(({ moved }) => moved);
  }

  down(press: PointerSample): void {
    this.cancel(press);
    this.held.push({ press, last: press, moved: false });
    if (this.held.length > 1) for (const held of this.held) held.moved = true;
  }

  move(pointer: PointerSample): void {
    const held = this.held.find(({ press }) => press.id === pointer.id);
    if (!held) return;
    held.moved ||= gap(held.press, pointer) > SLOP_PIXELS[pointer.touch ? 'touch' : 'mouse'];
    if (!held.moved) return;

    const { last } = held;
    const dx = pointer.x - last.x;
    const dy = pointer.y - last.y;
    held.last = pointer;
    const other = this.held.find((candidate) => candidate !== held)?.last;
    if (other) {
      this.listener.pan(dx / this.held.length, dy / this.held.length);
      this.listener.pinch(Math.max(gap(pointer, other), 1) / Math.max(gap(last, other), 1));
    } else if (held.press.button === 0) this.listener.drag(dx, dy);
    else this.listener.pan(dx, dy);
  }

  up(pointer: PointerSample): void {
    this.move(pointer);
    const held = this.held.find(({ press }) => press.id === pointer.id);
    this.cancel(pointer);
    if (held && !held.moved) this.listener.tap(held.press);
  }

  cancel(pointer: PointerSample): void {
    this.held = this.held.filter(({ press }) => press.id !== pointer.id);
  }
}

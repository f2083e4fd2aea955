import { type Point } from '../../sim/geometry/Route';

/** A pointer event in CSS pixels from the top left of the canvas. */
export interface PointerSample {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** `event.timeStamp`: when it happened, however late a slow frame lets it arrive. */
  readonly time: number;
  /** Its place in the window. The first half of a double press may move the canvas. */
  readonly client?: Readonly<Point>;
  /** 0 is the main button or a finger, 1 the wheel, 2 the right button. */
  readonly button: number;
  readonly touch: boolean;
}

/** A control or a board. After `down` it gets that pointer's every `move`, and then either `up` or `cancel`. */
export interface PointerHandler {
  down?(press: PointerSample): void;
  move?(pointer: PointerSample): void;
  /** A release is not a tap if the pointer moved, a finger rested, or a second finger touched. */
  up?(release: PointerSample, isTap: boolean): void;
  /** The press must do nothing: the system took the pointer, a dialog opened, or the right button was clicked. */
  cancel?(press: PointerSample): void;
  /** A mouse with no button down. Undefined when it leaves. */
  hover?(pointer: PointerSample | undefined): void;
  /** A wheel, or a pinch on a trackpad. Above 1 moves closer. */
  zoom?(factor: number): void;
}

/** From the first release of a double press to its second press. */
export const DOUBLE_PRESS_MS = 320;
/** A finger that stays down longer than this is resting. */
const LONGEST_TAP_MS = 1000;
/** How far a press may wander and still be a tap. */
const TAP_PIXELS = { mouse: 5, touch: 10 };
/** How far apart the two halves of a double press may land. */
const DOUBLE_PRESS_PIXELS = { mouse: 8, touch: 32 };

export function pixelsBetween(a: Readonly<Point>, b: Readonly<Point>): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function hasMoved(press: PointerSample, now: PointerSample): boolean {
  return pixelsBetween(press, now) > TAP_PIXELS[press.touch ? 'touch' : 'mouse'];
}

export function hasRested(press: PointerSample, now: PointerSample): boolean {
  return press.touch && now.time - press.time > LONGEST_TAP_MS;
}

/** Whether `press` follows `release` soon enough, and near enough, to be the second half of a double press. */
export function isDoublePress(release: PointerSample, press: PointerSample): boolean {
  return (
    press.time - release.time <= DOUBLE_PRESS_MS &&
    pixelsBetween(release.client ?? release, press.client ?? press) <=
      DOUBLE_PRESS_PIXELS[press.touch ? 'touch' : 'mouse']
  );
}

const PIXELS_PER_WHEEL_UNIT = [1, 33, 400];
/** One notch of a mouse wheel is at least this many pixels, and one event of a pinch is fewer. */
const NOTCH_PIXELS = 99;
const ZOOM_PER_PIXEL = { wheel: 0.0012, pinch: 0.01 };

/** Browsers report a trackpad's pinch as Ctrl and the wheel, with a `deltaY` of -100 × ln(how far the fingers spread). */
export function zoomOf({
  deltaY,
  deltaMode,
  ctrlKey,
}: Pick<WheelEvent, 'deltaY' | 'deltaMode' | 'ctrlKey'>): number {
  const pixels = deltaY * (PIXELS_PER_WHEEL_UNIT[deltaMode] ?? 1);
  return Math.exp(-pixels * ZOOM_PER_PIXEL[ctrlKey && Math.abs(pixels) < NOTCH_PIXELS ? 'pinch' : 'wheel']);
}

/** Whether a finger is the main way to point. */
export function prefersTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** A pointer event in CSS pixels from the top left of the canvas. */
export interface PointerSample {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** `event.timeStamp`: when it happened, however late a slow frame lets it arrive. */
  readonly time: number;
  /** 0 is the main button or a finger, 1 the wheel, 2 the right button. */
  readonly button: number;
  readonly touch: boolean;
}

export interface PointerListener {
  down(pointer: PointerSample): void;
  move(pointer: PointerSample): void;
  up(pointer: PointerSample): void;
  /** The browser or the system took the pointer away. */
  cancel(pointer: PointerSample): void;
  /** A mouse left the canvas. */
  leave?(): void;
  /** Positive is away from the board. One notch of a mouse wheel is about 100. */
  wheel?(pixels: number): void;
}

const PIXELS_PER_WHEEL_UNIT = [1, 33, 400];

export function watchPointers(canvas: HTMLElement, listener: PointerListener, until: AbortSignal): void {
  const options = { signal: until, passive: false };

  // Measured at each event, because the Inspector moves the canvas without the window changing.
  function sample(event: PointerEvent): PointerSample {
    const { left, top } = canvas.getBoundingClientRect();
    const { pointerId: id, timeStamp: time, button } = event;
    const touch = event.pointerType === 'touch';
    return { id, x: event.clientX - left, y: event.clientY - top, time, button, touch };
  }

  canvas.addEventListener('pointerdown', (event) => listener.down(sample(event)), options);
  canvas.addEventListener('pointermove', (event) => listener.move(sample(event)), options);
  canvas.addEventListener('pointerup', (event) => listener.up(sample(event)), options);
  canvas.addEventListener('pointercancel', (event) => listener.cancel(sample(event)), options);
  canvas.addEventListener('pointerleave', () => listener.leave?.(), options);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      listener.wheel?.(event.deltaY * (PIXELS_PER_WHEEL_UNIT[event.deltaMode] ?? 1));
    },
    options,
  );
}

/** Whether a finger is the main way to point, which decides how instructions are worded. */
export function prefersTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

import { GamepadKeyEvent } from './gamepad';
import type { InputRouter } from './InputRouter';
import { zoomOf, type PointerSample } from './pointers';

/** A browser sends a tap's `click` after its release, to whatever lies there by then. */
const TRAILING_CLICK_MS = 500;
const RIGHT_BUTTON = 2;

/** The keys that a control inside a `data-game-keys` element keeps for itself while it has the focus. */
const NATIVE_KEYS: Readonly<Record<string, RegExp>> = {
  button: /^(Tab|Enter|NumpadEnter|Space)$/,
  select: /^(Tab|Enter|NumpadEnter|Space|Arrow\w+)$/,
  input: /^Tab$/,
};

function isNativeKey({ target, code, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || !(target instanceof Element)) return true;
  if (target === document.body || target instanceof HTMLCanvasElement) return false;
  return !target.closest('[data-game-keys]') || (NATIVE_KEYS[target.localName]?.test(code) ?? true);
}

/** Feeds the router with every pointer and key event on the page, for as long as the page lives. `onError` gets what a handler throws. */
export function listenToPage(
  input: InputRouter,
  canvas: HTMLCanvasElement,
  onError: (error: unknown) => void,
): void {
  /** Whether the latest press began on the canvas or was dropped, so that no HTML control may get its click. */
  let claimed = false;
  let releasedAt = -Infinity;

  // Measured at each event, because the Inspector moves the canvas without the window changing.
  function sample(event: PointerEvent | WheelEvent): PointerSample {
    const { left, top } = canvas.getBoundingClientRect();
    const { pointerId: id = 0, pointerType, button } = event as Partial<PointerEvent> & MouseEvent;
    const client = { x: event.clientX, y: event.clientY };
    return {
      id,
      x: client.x - left,
      y: client.y - top,
      client,
      time: event.timeStamp,
      button,
      touch: pointerType === 'touch',
    };
  }

  function listen<Type extends keyof WindowEventMap>(
    target: Window | HTMLCanvasElement,
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
    options?: AddEventListenerOptions,
  ): void {
    function guarded(event: Event): void {
      try {
        listener(event as WindowEventMap[Type]);
      } catch (error) {
        onError(error);
      }
    }
    target.addEventListener(type, guarded, options);
  }

  function capture<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    listen(window, type, listener, { capture: true });
  }

  capture('pointerdown', (event) => {
    const { target } = event;
    if (!(target instanceof Element)) return;
    const onCanvas = target === canvas;
    const element = onCanvas ? undefined : (target.closest('a, button') ?? target);
    if (onCanvas && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (onCanvas && event.isTrusted) canvas.setPointerCapture(event.pointerId);
    claimed = !input.down(sample(event), element) || onCanvas;
    // This stops the mouse events that follow a touch, which would focus a text field that the press revealed.
    if (claimed && event.pointerType !== 'mouse') event.preventDefault();
  });
  capture('pointermove', (event) => {
    // A second mouse button sends no `pointerdown`, only a move that names it.
    if (event.button === RIGHT_BUTTON && event.buttons & 1) input.cancel(event.pointerId);
    else if (event.target === canvas) input.move(sample(event));
  });
  capture('pointerup', (event) => {
    releasedAt = event.timeStamp;
    input.up(sample(event));
  });
  capture('pointercancel', ({ pointerId }) => input.cancel(pointerId));
  capture('click', (event) => {
    // A click made by the keyboard or a script has a `detail` of 0.
    if (!claimed || event.detail === 0 || event.timeStamp - releasedAt > TRAILING_CLICK_MS) return;
    event.preventDefault();
    event.stopPropagation();
  });
  listen(canvas, 'pointerleave', () => input.hover(undefined));
  listen(canvas, 'contextmenu', (event) => event.preventDefault());
  listen(
    canvas,
    'wheel',
    (event) => {
      event.preventDefault();
      input.zoom(sample(event), zoomOf(event));
    },
    { passive: false },
  );
  listen(window, 'keydown', (event) => {
    if (input.keyDown(event, isNativeKey(event), event instanceof GamepadKeyEvent ? 'gamepad' : 'keyboard'))
      event.preventDefault();
  });
  listen(window, 'keyup', ({ code }) => input.onKeyUp.emit(code));
  listen(window, 'blur', () => input.interrupt());
}

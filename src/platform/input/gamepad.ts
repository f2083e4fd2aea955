import { DIRECTION_KEYS, nearestToward } from './keys';

/** The keys that the buttons of a standard gamepad stand for, by index. */
const BUTTONS: Readonly<Record<number, KeyboardEventInit>> = {
  0: { code: 'Enter' },
  1: { code: 'Escape' },
  2: { code: 'Space' },
  3: { code: 'KeyP', key: 'p' },
  4: { code: 'Tab', shiftKey: true },
  5: { code: 'Tab' },
  8: { code: 'KeyZ', key: 'z' },
  9: { code: 'KeyO', key: 'o' },
  12: { code: 'ArrowUp' },
  13: { code: 'ArrowDown' },
  14: { code: 'ArrowLeft' },
  15: { code: 'ArrowRight' },
};
const STICK_LEAN = 0.55;

function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const leaning = [-y, y, -x, x].flatMap((lean, index) => (lean > STICK_LEAN ? [12 + index] : []));
  return [...leaning, ...buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []))];
}

/** The page's own controls that have the player's attention, if any do. */
function pageScope(): Element | null {
  const inBar = document.activeElement?.closest('#replay');
  return (
    document.querySelector('dialog[open]') ??
    inBar ??
    document.querySelector('[data-section=launcher] #launcher, [data-section=failure] #failure')
  );
}

/** A browser moves its focus only for real keys, so in the page's own controls the pad has to do that itself. */
function pressOnPage(scope: Element, { code, shiftKey }: KeyboardEventInit): void {
  const spots = [...scope.querySelectorAll<HTMLElement>('a, button')]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0)
    .map(({ element, box }) => ({ element, x: box.x + box.width / 2, y: box.y + box.height / 2 }));
  const at = spots.findIndex(({ element }) => element === document.activeElement);
  const [current, way] = [spots[at], DIRECTION_KEYS.find(({ codes }) => codes[0] === code)];
  if (code === 'Escape') return scope instanceof HTMLDialogElement ? scope.close() : current?.element.blur();
  if (code === 'Enter' && current) return current.element.click();
  const next =
    current && way
      ? nearestToward(current, way, spots, 8)
      : spots.at((at + (shiftKey ? -1 : 1)) % spots.length);
  next?.element.focus({ focusVisible: true });
}

/** A gamepad presses keys, and so drives the same focus and cursor as the keyboard. */
export function watchGamepads(): void {
  let held = new Set<number>();
  let polling = false;
  const send = (type: string, key: KeyboardEventInit): unknown =>
    document.body.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true }));

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = new Set(pads.flatMap(heldOn));
    for (const [index, key] of Object.entries(BUTTONS)) {
      const [down, wasDown] = [now.has(Number(index)), held.has(Number(index))];
      const scope = down && !wasDown && pageScope();
      if (scope) pressOnPage(scope, key);
      else if (down !== wasDown) send(down ? 'keydown' : 'keyup', key);
    }
    held = now;
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }
  window.addEventListener('gamepadconnected', () => polling || poll());
}

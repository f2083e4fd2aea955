import { GamepadReader } from './GamepadReader';
import type { InputRouter } from './InputRouter';
import { DIRECTION_KEYS, nearestToward } from './keys';

/** A key that a gamepad pressed. */
export class GamepadKeyEvent extends KeyboardEvent {}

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
  if (!way && code !== 'Tab' && current) return;
  const next =
    current && way
      ? nearestToward(current, way, spots, 8)
      : spots.at((at + (shiftKey ? -1 : 1)) % spots.length);
  next?.element.focus({ focusVisible: true });
}

/** A gamepad presses keys, and so drives the same focus and cursor as the keyboard. */
export function watchGamepads(input: InputRouter): void {
  const reader = new GamepadReader();
  let polling = false;

  function poll(): void {
    const pads = navigator.getGamepads();
    const { keys, sticks } = reader.read(pads, performance.now(), input.layers.readsStick);
    input.sticks = sticks;
    if (Object.values(sticks).some(({ x, y }) => x !== 0 || y !== 0)) input.device = 'gamepad';
    for (const key of keys) {
      const scope = key.type === 'keydown' && pageScope();
      if (scope) pressOnPage(scope, key);
      else
        document.body.dispatchEvent(
          new GamepadKeyEvent(key.type, { ...key, bubbles: true, cancelable: true }),
        );
    }
    polling = pads.some((pad) => pad?.mapping === 'standard');
    if (polling) requestAnimationFrame(poll);
  }
  window.addEventListener('gamepadconnected', () => polling || poll());
}

import type { Point } from '../../sim/geometry/Route';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/**
 * Actions by key. A single character (`r`, `-`) means the key that types it, wherever the layout puts it.
 * Anything else is a `KeyboardEvent.code` (`Digit1`, `KeyW`, `Space`), which means a position.
 */
export type KeyBindings = Readonly<Record<string, ((press: KeyPress) => void) | undefined>>;

/** The Latin letter that a key stands for. A layout in another script has none, so position decides. */
function letterOf({ key, code }: KeyPress): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const otherScript = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  return otherScript ? /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase() : undefined;
}

/**
 * The name of the binding that a press means. A position comes before a character, so that WASD stays a cluster
 * where a layout puts Z, O or R in it. Shift then gives the letter.
 */
export function bindingFor(press: KeyPress, bindings: KeyBindings): string | undefined {
  // Ctrl+R, Ctrl+F and the like stay the browser's.
  if (press.ctrlKey || press.metaKey || press.altKey) return undefined;
  const { code, key, shiftKey } = press;
  const letter = letterOf(press);
  const typed = letter ?? (key.length === 1 ? key : '');
  const inUsualPlace = code === `Key${letter?.toUpperCase()}`;
  const names = letter && shiftKey ? [typed] : inUsualPlace ? [typed, code] : [code, typed];
  return names.find((name) => bindings[name]);
}

export function actionFor(press: KeyPress, bindings: KeyBindings): KeyBindings[string] {
  return bindings[bindingFor(press, bindings) ?? ''];
}

/** Arrows and WASD by position, as steps on the screen with `y` pointing down. */
export const DIRECTION_KEYS: readonly {
  codes: readonly [arrow: string, letter: string];
  x: number;
  y: number;
}[] = [
  { codes: ['ArrowUp', 'KeyW'], x: 0, y: -1 },
  { codes: ['ArrowDown', 'KeyS'], x: 0, y: 1 },
  { codes: ['ArrowLeft', 'KeyA'], x: -1, y: 0 },
  { codes: ['ArrowRight', 'KeyD'], x: 1, y: 0 },
];

/** Where an arrow key leads: the nearest of the points that lie at least `least` further that way. */
export function nearestToward<Item extends Readonly<Point>>(
  from: Readonly<Point>,
  way: Readonly<Point>,
  items: readonly Item[],
  least: number,
): Item | undefined {
  const costs = items.map((item) => {
    const [dx, dy] = [item.x - from.x, item.y - from.y];
    const onward = dx * way.x + dy * way.y;
    // Straying sideways counts double, so that a step stays in its row or column where it can.
    return { item, cost: onward > least ? onward + 2 * Math.abs(dx * way.y - dy * way.x) : Infinity };
  });
  return costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.item;
}

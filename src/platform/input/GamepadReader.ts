import type { Point } from '../../sim/geometry/Route';
import { CENTRED_STICKS, type Sticks } from './InputRouter';

export interface GamepadKey {
  readonly type: 'keydown' | 'keyup';
  readonly code: string;
  readonly key?: string;
  readonly shiftKey?: boolean;
  readonly repeat?: boolean;
}

/** The keys that the buttons of a standard gamepad stand for, by index. */
const BUTTONS: ReadonlyMap<number, Omit<GamepadKey, 'type'>> = new Map([
  [0, { code: 'Enter' }],
  [1, { code: 'Escape' }],
  [2, { code: 'Space' }],
  [3, { code: 'KeyP', key: 'p' }],
  [4, { code: 'Tab', shiftKey: true }],
  [5, { code: 'Tab' }],
  [6, { code: 'PageDown' }],
  [7, { code: 'PageUp' }],
  [8, { code: 'KeyZ', key: 'z' }],
  [9, { code: 'KeyO', key: 'o' }],
  [12, { code: 'ArrowUp' }],
  [13, { code: 'ArrowDown' }],
  [14, { code: 'ArrowLeft' }],
  [15, { code: 'ArrowRight' }],
]);
const FIRST_ARROW = 12;
/** A worn stick rests this far off centre, and a stick leaning this far presses an arrow. */
const STICK = { deadZone: 0.18, arrow: 0.55 };
const REPEAT_MS = { first: 350, next: 110 };
const REPEATING = /^(Arrow|Page|Tab)/;

function stickOf(x = 0, y = 0): Point {
  const lean = Math.hypot(x, y);
  const scale =
    lean <= STICK.deadZone ? 0 : (Math.min(1, lean) - STICK.deadZone) / (1 - STICK.deadZone) / lean;
  return scale === 0 ? CENTRED_STICKS.left : { x: x * scale, y: y * scale };
}

/** Turns the state of the gamepads, frame by frame, into key presses and stick positions. */
export class GamepadReader {
  /** When each held button next repeats. */
  private readonly held = new Map<number, number>();

  /** With `analogue`, the left stick presses no arrows. */
  read(
    pads: readonly (Gamepad | null)[],
    now: number,
    analogue: boolean,
  ): { keys: GamepadKey[]; sticks: Sticks } {
    // On any other device nothing is known of the axes. Pedals and wheels rest at -1.
    const standard = pads.filter((pad): pad is Gamepad => pad?.mapping === 'standard');
    const down = new Set(
      standard.flatMap(({ buttons, axes: [x = 0, y = 0] }) => [
        ...buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])),
        ...[-y, y, -x, x].flatMap((lean, way) =>
          lean > STICK.arrow && !analogue ? [FIRST_ARROW + way] : [],
        ),
      ]),
    );
    const keys: GamepadKey[] = [];
    for (const [index, key] of BUTTONS) {
      const repeatAt = this.held.get(index);
      if (!down.has(index)) {
        if (this.held.delete(index)) keys.push({ ...key, type: 'keyup' });
      } else if (repeatAt === undefined || (now >= repeatAt && REPEATING.test(key.code))) {
        const repeat = repeatAt !== undefined;
        this.held.set(index, now + REPEAT_MS[repeat ? 'next' : 'first']);
        keys.push({ ...key, type: 'keydown', repeat });
      }
    }
    const leaning = (first: number): Point =>
      standard
        .map(({ axes }) => stickOf(axes[first], axes[first + 1]))
        .find(({ x, y }) => x !== 0 || y !== 0) ?? CENTRED_STICKS.left;
    return { keys, sticks: { left: analogue ? leaning(0) : CENTRED_STICKS.left, right: leaning(2) } };
  }
}

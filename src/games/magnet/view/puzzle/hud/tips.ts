import type { Device } from '../../../../../platform/input/InputRouter';
import { msg, type Text } from '../../../../../sim/text';
import type { PuzzleLevel } from '../../../levels/puzzle/format';
import { puzzleRules } from '../../../puzzleRules';
import type { FallCause } from '../../../rules/puzzle/model';
import type { PuzzleSetup } from '../../../rules/puzzle/setup';
import { GAMEPAD_TIP, KEYBOARD_TIP } from '../../hud/tips';
import { LESSONS, topicsIn } from '../pieces';

export const FALL_TIPS: Record<FallCause, Text> = {
  gap: msg('Too slow. Stop the ball near the gap, let go, and tap just behind it'),
  corner: msg('Too fast. Keep the magnet close until the ring is green'),
  ledge: msg('Back to the last flag'),
  lead: msg('It stopped under the lead. Send it in faster'),
};

const POINTER_TIP = { title: msg('Press and hold just ahead of the ball to pull it') };
/** A player may come to the first puzzle without having raced. */
export const FIRST_TIPS: Record<Device, { title: Text }> = {
  touch: POINTER_TIP,
  mouse: POINTER_TIP,
  keyboard: { title: KEYBOARD_TIP },
  gamepad: { title: GAMEPAD_TIP },
};

export const STUCK_TIP = msg('There is no way on from here. Try again');

/** The lessons of the pieces that no earlier level of the campaign has. */
export function lessonsFor(setup: PuzzleSetup): Text[] {
  const { levels } = puzzleRules;
  const earlier = levels.slice(
    0,
    Math.max(
      0,
      levels.findIndex(({ id }) => id === setup.origin.id),
    ),
  );
  const known = earlier.flatMap(({ document }) => topicsIn(document as PuzzleLevel));
  return topicsIn(setup)
    .filter((topic) => !known.includes(topic))
    .map((topic) => LESSONS[topic].line);
}

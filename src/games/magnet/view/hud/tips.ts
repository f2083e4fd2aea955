import type { Device } from '../../../../platform/input/InputRouter';
import { msg, type Text } from '../../../../sim/text';

export const FIRST_LEVEL_ID = '1';

export const GATE_TIP = msg('Gates open and close - wait for green');

/** By level. Each comes first, and again between the general ones. */
const LEVEL_TIPS = [
  msg('Hold above the ball to pull it up the rail'),
  msg('Move your finger to steer around the corner'),
  msg('Release BEHIND the ball to push it forward'),
  msg('Roll over the switch pad to open the gate'),
  GATE_TIP,
  msg('Orange rail climbs - don’t lose your grip'),
  msg('Tight turns - lead the ball by one piece'),
  msg('Purple rail falls - hold behind to brake'),
  msg('The beads count down to a gate’s next move'),
  msg('Final test - stay calm and keep the magnet close'),
];

const GENERAL_TIPS = [
  msg('Cyan ring = ATTRACT. Red burst = REPEL.'),
  msg('The closer the magnet, the stronger its grip'),
];
export const KEYBOARD_TIP = msg('Hold Space, and steer with arrows or WASD');
export const GAMEPAD_TIP = msg('Hold X, and steer with the left stick');
const CONTROL_TIPS: Record<Device, Text[]> = {
  touch: [],
  mouse: [KEYBOARD_TIP],
  keyboard: [KEYBOARD_TIP],
  gamepad: [GAMEPAD_TIP],
};

export function tipsFor(level: string, device: Device): Text[] {
  const own = LEVEL_TIPS.filter((_, index) => String(index + 1) === level);
  const tips = [...GENERAL_TIPS, ...CONTROL_TIPS[device]].flatMap((general) => [...own, general]);
  // Level 1's card already says what its own tip does.
  return device !== 'mouse' && level === FIRST_LEVEL_ID ? [...CONTROL_TIPS[device], ...tips] : tips;
}

import type { Device } from '../../../../platform/input/InputRouter';
import type { Level } from '../../rules/setup';

export const GATE_TIP = 'Gates open and close - wait for green';

/** By level. Each comes first, and again between the general ones. */
const LEVEL_TIPS = [
  'Hold above the ball to pull it up the rail',
  'Move your finger to steer around the corner',
  'Release BEHIND the ball to push it forward',
  'Roll over the switch pad to open the gate',
  GATE_TIP,
  'Orange rail climbs - don’t lose your grip',
  'Tight turns - lead the ball by one piece',
  'Purple rail falls - hold behind to brake',
  'The beads count down to a gate’s next move',
  'Final test - stay calm and keep the magnet close',
];

const GENERAL_TIPS = [
  'Cyan ring = ATTRACT. Red burst = REPEL.',
  'The closer the magnet, the stronger its grip',
];
const KEYBOARD_TIP = 'Hold Space, and steer with arrows or WASD';
const CONTROL_TIPS: Record<Device, string[]> = {
  touch: [],
  mouse: [KEYBOARD_TIP],
  keyboard: [KEYBOARD_TIP],
  gamepad: ['Hold X, and steer with the left stick'],
};

export function tipsFor({ number }: Level, device: Device): string[] {
  const own = LEVEL_TIPS.slice(number - 1, number);
  const tips = [...GENERAL_TIPS, ...CONTROL_TIPS[device]].flatMap((general) => [...own, general]);
  // Level 1's card already says what its own tip does.
  return device !== 'mouse' && number === 1 ? [...CONTROL_TIPS[device], ...tips] : tips;
}

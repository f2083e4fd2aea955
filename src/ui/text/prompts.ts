import type { Device } from '../../platform/input/InputRouter';

/** Whether prompts may name keys. Whoever has a mouse has a keyboard too. */
export function hasKeyboard(device: Device): boolean {
  return device === 'mouse' || device === 'keyboard';
}

const VERBS: Record<Device, string> = { touch: 'Tap', mouse: 'Click', keyboard: 'Click', gamepad: 'Choose' };

/** Rewords a prompt that was written with "tap". */
export function forDevice(text: string, device: Device): string {
  const verb = VERBS[device];
  const reworded = text.replaceAll(/\bTap\b/g, verb).replaceAll(/(?<!-)\btap\b/g, verb.toLowerCase());
  return device === 'touch' ? reworded : reworded.replaceAll('ouble-tap', 'ouble-click');
}

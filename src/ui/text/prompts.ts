import type { Device } from '../../platform/input/InputRouter';

/** Whether prompts may name keys. Whoever has a mouse has a keyboard too. */
export function hasKeyboard(device: Device): boolean {
  return device === 'mouse' || device === 'keyboard';
}

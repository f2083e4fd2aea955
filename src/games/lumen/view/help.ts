import type { Help } from '../../../shell/game';
import { ICONS } from '../../../ui/icons';
import { FIXTURES, FLASH } from './looks';

export const HELP: Help = {
  tips: [
    {
      icon: FIXTURES.lamp.glyph,
      text: 'Light burns shadows. Tap a socket to set a fixture, and tap the fixture to give it spare power.',
    },
    {
      icon: ICONS.back,
      text: 'To move power, tap a lit fixture and then another, or drag. It takes a moment to warm, so move it early. An empty socket takes the fixture itself.',
    },
    { icon: FLASH, text: 'Burning fills the Flash ring. When it is full, tap it to clear the whole road.' },
    {
      icon: ICONS.star,
      text: 'Shadows heal in the dark. Each pack that reaches the substation puts out a district. Keep one until dawn.',
    },
  ],
  keys: 'Arrows and Enter, or 1 to 0, pick a socket · Space is Flash · Esc cancels · P pauses · Tab reaches the buttons',
};

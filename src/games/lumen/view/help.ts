import type { Help } from '../../../shell/game';
import { FIXTURES, MOON } from './looks';

export const HELP: Help = {
  tips: [
    {
      icon: FIXTURES.lamp.glyph,
      text: 'Light burns shadows. Tap a socket to set a fixture, and tap it to add power. One slot does little damage, so stack two or three.',
    },
    {
      icon: FIXTURES.beacon.glyph,
      text: 'To move power, tap a lit fixture and then another, or drag. It warms slowly, so move it early. An empty socket takes the fixture itself.',
    },
    {
      icon: FIXTURES.prism.glyph,
      text: 'A beacon lights a long stretch, a prism three spots, and a mirror borrows from a neighbour. When the Flash ring is full, it clears the road.',
    },
    {
      icon: MOON,
      text: 'Shadows heal in the dark, and a pack that gets through puts out a district. Keep one lit until the moon has crossed the sky.',
    },
  ],
  keys: 'Arrows and Enter, or 1 to 0, pick a socket · Space is Flash · Esc cancels · P pauses · Tab reaches the buttons',
};

import type { Help } from '../../../shell/game';
import { msg } from '../../../sim/text';
import { FIXTURES, MOON } from './looks';

export const HELP: Help = {
  tips: [
    {
      icon: FIXTURES.lamp.glyph,
      text: msg(
        'Light burns shadows. {device, select, touch {Tap a socket to set a fixture, and tap it to add power.} gamepad {Choose a socket to set a fixture, and choose it to add power.} other {Click a socket to set a fixture, and click it to add power.}} One slot does little damage, so stack two or three.',
      ),
    },
    {
      icon: FIXTURES.beacon.glyph,
      text: msg(
        '{device, select, touch {To move power, tap a lit fixture and then another, or drag.} gamepad {To move power, choose a lit fixture and then another, or drag.} other {To move power, click a lit fixture and then another, or drag.}} It warms slowly, so move it early. An empty socket takes the fixture itself.',
      ),
    },
    {
      icon: FIXTURES.prism.glyph,
      text: msg(
        'A beacon lights a long stretch, a prism three spots, and a mirror borrows from a neighbour. When the Flash ring is full, it clears the road.',
      ),
    },
    {
      icon: MOON,
      text: msg(
        'Shadows heal in the dark, and a pack that gets through puts out a district. Keep one lit until the moon has crossed the sky.',
      ),
    },
  ],
  keys: msg(
    'Arrows and Enter, or 1 to 0, pick a socket · Space is Flash · Esc cancels · P pauses · Tab reaches the buttons',
  ),
};

import type { Help } from '../../../shell/game';
import { msg } from '../../../sim/text';
import { GLYPHS } from './glyphs';

export const HELP: Help = {
  tips: [
    {
      icon: GLYPHS.lamp,
      text: msg(
        'Light burns shadows. {device, select, touch {Tap a socket to set a fixture, and tap it to add power.} gamepad {Choose a socket to set a fixture, and choose it to add power.} other {Click a socket to set a fixture, and click it to add power.}} One slot does little damage, so stack two or three.',
      ),
    },
    {
      icon: GLYPHS.bolt,
      text: msg(
        'In the campaign, set out fixtures and cable at dusk. At night, a breaker lights a whole branch. The Handbook explains each piece.',
      ),
    },
    {
      icon: GLYPHS.beacon,
      text: msg(
        'Gullhaven: {device, select, touch {To move power, tap a lit fixture and then another, or drag.} gamepad {To move power, choose a lit fixture and then another, or drag.} other {To move power, click a lit fixture and then another, or drag.}} It warms slowly, so move it early. An empty socket takes the fixture itself.',
      ),
    },
    {
      icon: GLYPHS.moon,
      text: msg(
        'Shadows heal in the dark, and a pack that gets through puts out a district. Keep one lit until dawn. A full Flash clears the road.',
      ),
    },
  ],
  keys: msg(
    'Arrows and Enter pick a socket or breaker · So do 1 to 0 · Space is Begin or Flash · E overloads · B forecasts · S changes speed · P pauses · Tab reaches the buttons',
  ),
};

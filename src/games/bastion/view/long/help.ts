import type { Help } from '../../../../shell/game';
import { msg } from '../../../../sim/text';
import { ICONS } from '../../../../ui/widgets/icons';
import { GLYPHS } from '../glyphs';

export const HELP: Help = {
  tips: [
    {
      icon: ICONS.map,
      text: msg('Pick your way through three acts. Each ends with a champion, and wounds carry over.'),
    },
    {
      icon: GLYPHS.deck,
      text: msg('Time slows while you hold a card. Each wave deals a new hand, so spend the old one.'),
    },
    {
      icon: ICONS.grid,
      text: msg('Each of the six sectors takes one building and one trap. They stand until the act ends.'),
    },
    {
      icon: ICONS.star,
      text: msg(
        'Fire lights tar. Dragged enemies feel traps more. Stun a closing red ring to get energy back.',
      ),
    },
  ],
  keys: msg(
    '1–4 play a card · Shift and its number, or right-click, discards · Arrows and Enter aim · Esc cancels · D deck · S speed · P pauses · Tab reaches the buttons',
  ),
};

import type { Help } from '../../../shell/game';
import { msg } from '../../../sim/text';
import { ICONS } from '../../../ui/widgets/icons';
import { GLYPHS } from './glyphs';

export const HELP: Help = {
  tips: [
    {
      icon: ICONS.heart,
      text: msg(
        'The keep fights by itself, with blades and a ballista. Hold it for 15 waves. Its wounds carry over.',
      ),
    },
    {
      icon: GLYPHS.deck,
      text: msg(
        '{device, select, touch {Spend energy on cards: tap one, or drag it onto the field.} gamepad {Spend energy on cards: choose one to play it.} other {Spend energy on cards: click one, or drag it onto the field.}} Boosts stack until the wave ends, so play them early.',
      ),
    },
    {
      icon: GLYPHS.discard,
      text: msg(
        'Stuck with a bad card? Drag it to the discard pile to swap it for 1 energy. You can play cards while paused.',
      ),
    },
    {
      icon: ICONS.star,
      text: msg('After each wave, add a card or remove one. Cards of one colour make each other stronger.'),
    },
  ],
  keys: msg(
    '1–4 play a card · Shift and 1–4, or right-click, discards · Arrows and Enter aim · Esc cancels · D deck · S speed · P pauses · Tab reaches the buttons',
  ),
};

import type { Help } from '../../../../shell/game';
import { msg } from '../../../../sim/text';
import { GLYPHS } from '../hud/glyphs';
import { PIECE_GLYPHS } from './glyphs';

export const HELP: Help = {
  tips: [
    {
      icon: GLYPHS.attract,
      text: msg(
        'Hold to pull the ball along. Hold right on it to stop it, and to one side to take a branch.',
      ),
    },
    {
      icon: GLYPHS.repel,
      text: msg(
        'Letting go pushes, except right on a ball. To clear a gap, swipe back over the ball and let go.',
      ),
    },
    {
      icon: GLYPHS.gate,
      text: msg('Follow each pad’s cable before you start. The clock waits for your first press.'),
    },
    {
      icon: PIECE_GLYPHS.gem,
      text: msg('There are medals for time, for few presses and for the gem. Each may take its own run.'),
    },
  ],
  keys: msg(
    'Hold Space to pull · Arrows or WASD move the magnet · P pauses · R retries · I takes a hint · M mutes',
  ),
};

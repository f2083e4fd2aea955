import type { Help } from '../../../shell/game';
import { msg } from '../../../sim/text';
import { ICONS } from '../../../ui/widgets/icons';
import { GLYPHS } from './hud/glyphs';

export const HELP: Help = {
  tips: [
    {
      icon: GLYPHS.attract,
      text: msg('Press and hold to pull the ball toward the magnet. Keep the magnet just ahead of it.'),
    },
    {
      icon: GLYPHS.repel,
      text: msg('Let go to push the ball away. A push from close behind is the way up a climb.'),
    },
    {
      icon: GLYPHS.gate,
      text: msg('A yellow switch pad opens its red gate. Other gates are timed: wait for green.'),
    },
    { icon: ICONS.star, text: msg('Reach the hole within par for three stars.') },
  ],
  keys: msg('Hold Space to pull · Arrows or WASD move the magnet · P pauses · R retries · M mutes'),
};

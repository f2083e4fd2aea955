import type { Help } from '../../../shell/game';
import { ICONS } from '../../../ui/widgets/icons';
import { GLYPHS } from './hud/glyphs';

export const HELP: Help = {
  tips: [
    {
      icon: GLYPHS.attract,
      text: 'Press and hold to pull the ball toward the magnet. Keep the magnet just ahead of it.',
    },
    {
      icon: GLYPHS.repel,
      text: 'Let go to push the ball away. A push from close behind is the way up a climb.',
    },
    {
      icon: GLYPHS.gate,
      text: 'A yellow switch pad opens its red gate. Other gates are timed: wait for green.',
    },
    { icon: ICONS.star, text: 'Reach the hole within par for three stars.' },
  ],
  keys: 'Hold Space to pull · Arrows or WASD move the magnet · P pauses · R retries · M mutes',
};

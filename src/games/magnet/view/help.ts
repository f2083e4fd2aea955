import type { Help } from '../../../shell/game';
import { ICONS } from '../../../ui/icons';

export const HELP: Help = {
  tips: [
    {
      icon: ICONS.play,
      text: 'Press and hold to pull the ball toward the magnet. Keep the magnet just ahead of it.',
    },
    {
      icon: ICONS.back,
      text: 'Let go to push the ball away. A push from close behind is the way up a climb.',
    },
    { icon: ICONS.pause, text: 'Gates open and shut on a beat. A shut one stops the ball.' },
    { icon: ICONS.star, text: 'Reach the hole within par for three stars.' },
  ],
  keys: 'Hold Space to pull · Arrows or WASD move the magnet · P pauses · R retries · M mutes',
};

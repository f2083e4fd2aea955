import type { Help } from '../../../shell/game';
import { ICONS } from '../../../ui/widgets/icons';

export const HELP: Help = {
  tips: [
    {
      icon: ICONS.grid,
      text: 'Build towers on the dark cells. They do most where the path bends round them.',
    },
    { icon: ICONS.play, text: 'Start a wave when you are ready. Kills and cleared waves pay coins.' },
    {
      icon: ICONS.heart,
      text: 'Each enemy that reaches the end costs a life. The waves never stop: see how far you get.',
    },
    {
      icon: ICONS.frame,
      text: 'Drag to turn the board, and pinch or scroll to zoom. A double-tap frames it.',
    },
  ],
  keys: 'Arrows and Enter build · Space starts a wave · 1, 2, 3 speed · A auto-start · X sells · F frames · P pauses · R restarts · Tab reaches the buttons',
};

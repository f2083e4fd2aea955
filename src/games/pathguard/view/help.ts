import type { Help } from '../../../shell/game';
import { msg } from '../../../sim/text';
import { ICONS } from '../../../ui/widgets/icons';

export const HELP: Help = {
  tips: [
    {
      icon: ICONS.grid,
      text: msg('Build towers on the dark cells. They do most where the path bends round them.'),
    },
    { icon: ICONS.play, text: msg('Start a wave when you are ready. Kills and cleared waves pay coins.') },
    {
      icon: ICONS.heart,
      text: msg('Each enemy that reaches the end costs a life. The waves never stop: see how far you get.'),
    },
    {
      icon: ICONS.frame,
      text: msg(
        'Drag to turn the board, and pinch or scroll to zoom. {device, select, touch {A double-tap frames it.} gamepad {} other {A double-click frames it.}}',
      ),
    },
  ],
  keys: msg(
    'Arrows and Enter build · Space starts a wave · 1, 2, 3 speed · A auto-start · X sells · F frames · P pauses · R restarts · Tab reaches the buttons',
  ),
};

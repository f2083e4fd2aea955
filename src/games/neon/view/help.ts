import type { Help } from '../../../shell/game';
import { msg } from '../../../sim/text';
import { ICONS } from '../../../ui/widgets/icons';
import { ENEMIES, TOWERS } from './looks';

export const HELP: Help = {
  tips: [
    {
      icon: TOWERS.blaster.glyph,
      text: msg('Pick a tower card, then a marked plot. The ring shows how much of the track it will reach.'),
    },
    {
      icon: ICONS.star,
      text: msg(
        'Pick a standing tower to upgrade it, change its targeting or sell it. You can build at any time, even paused.',
      ),
    },
    {
      icon: ENEMIES.tank.glyph,
      text: msg('Every enemy shrugs something off. Read the preview, and build for what is coming.'),
    },
    {
      icon: ICONS.heart,
      text: msg(
        'Enemies that reach your core cost lives. Survive every wave to win. Calling a wave early pays a bonus.',
      ),
    },
  ],
  keys: msg(
    '1–6 towers · Enter places · U upgrades · T targets · X sells · Esc cancels · Space starts a wave · Q, E abilities · J, K junctions · C Capacitor · B briefing · S speed · F frames · P pauses',
  ),
};

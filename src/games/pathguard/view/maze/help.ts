import type { Help } from '../../../../shell/game';
import { msg } from '../../../../sim/text';
import { ICONS } from '../../../../ui/widgets/icons';

export const HELP: Help = {
  tips: [
    {
      icon: ICONS.grid,
      text: msg('Towers are walls. Enemies take the shortest way, so make it long. You cannot seal it.'),
    },
    {
      icon: ICONS.star,
      text: msg('Select a tower that is part of a shape, and fuse the shape into a machine.'),
    },
    { icon: ICONS.play, text: msg('Build between waves. Undo is free until the next one starts.') },
    {
      icon: ICONS.heart,
      text: msg('Lose no life for three stars, or keep half for two. Drag to turn the island.'),
    },
  ],
  keys: msg(
    'Arrows and Enter build or select · 1 to 6 shapes · E fuses or upgrades · X sells · U undoes · Space starts a wave · B waves · S speed · F frames · P pauses',
  ),
};

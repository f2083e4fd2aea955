import bastionPicture from '../../public/pictures/bastion.webp';
import lumenPicture from '../../public/pictures/lumen.webp';
import magnetPicture from '../../public/pictures/magnet.webp';
import neonPicture from '../../public/pictures/neon.webp';
import pathguardPicture from '../../public/pictures/pathguard.webp';
import type { Listing } from '../shell/game';
import { msg } from '../sim/text';
import { NUNITO } from '../ui/text/nunito';
import { isLongPlace, isLongRun } from './bastion/modes';
import { FONTS as bastionFonts } from './bastion/view/fonts';
import { RESULT_TEXT as bastionText } from './bastion/view/resultText';
import { FONTS as lumenFonts } from './lumen/view/fonts';
import { RESULT_TEXT as lumenText } from './lumen/view/resultText';
import { isPuzzlePlace, isPuzzleRun } from './magnet/modes';
import { FONTS as magnetFonts } from './magnet/view/fonts';
import { RESULT_TEXT as magnetText } from './magnet/view/resultText';
import { FONTS as neonFonts } from './neon/view/fonts';
import { RESULT_TEXT as neonText } from './neon/view/resultText';
import { isMazePlace, isMazeRun } from './pathguard/modes';
import { RESULT_TEXT as pathguardText } from './pathguard/view/resultText';

/** The games as the launcher shows them. Each loads as a chunk of its own. */
export const LISTINGS: readonly Listing[] = [
  {
    id: 'pathguard',
    title: msg('Pathguard TD'),
    line: msg('Your towers are the maze, and their shapes are your weapons. Guard eighteen islands.'),
    picture: pathguardPicture,
    fonts: NUNITO,
    resultText: pathguardText,
    accent: '#5fe3c0',
    load: () => import(/* webpackChunkName: "pathguard" */ './pathguard'),
    campaign: {
      hasPlace: isMazePlace,
      hasRun: isMazeRun,
      catalogue: 'pathguard-maze',
      load: () => import(/* webpackChunkName: "pathguard-maze" */ './pathguard/view/maze'),
    },
  },
  {
    id: 'neon',
    title: msg('Neon Siege'),
    line: msg('Six towers against twenty waves, and twelve missions across a city that never sleeps.'),
    picture: neonPicture,
    fonts: neonFonts,
    resultText: neonText,
    accent: '#ff4fd8',
    load: () => import(/* webpackChunkName: "neon" */ './neon'),
  },
  {
    id: 'bastion',
    title: msg('Last Bastion'),
    line: msg('One keep, one deck of cards and enemies on every side. Build the deck as the siege goes on.'),
    picture: bastionPicture,
    fonts: bastionFonts,
    resultText: bastionText,
    accent: '#ffb14f',
    load: () => import(/* webpackChunkName: "bastion" */ './bastion'),
    campaign: {
      hasPlace: isLongPlace,
      hasRun: isLongRun,
      catalogue: 'bastion-long',
      load: () => import(/* webpackChunkName: "bastion-long" */ './bastion/view/long'),
    },
  },
  {
    id: 'lumen',
    title: msg('Lumen'),
    line: msg('Your towers are lights and your enemies are shadows, and there is never enough power.'),
    picture: lumenPicture,
    fonts: lumenFonts,
    resultText: lumenText,
    accent: '#ffd98a',
    load: () => import(/* webpackChunkName: "lumen" */ './lumen'),
  },
  {
    id: 'magnet',
    title: msg('Magnet Mayhem'),
    line: msg(
      'Hold to attract, release to repel. Ten marble runs against the clock, and three worlds of puzzles.',
    ),
    picture: magnetPicture,
    fonts: magnetFonts,
    resultText: magnetText,
    accent: '#ff9a3d',
    load: () => import(/* webpackChunkName: "magnet" */ './magnet'),
    campaign: {
      hasPlace: isPuzzlePlace,
      hasRun: isPuzzleRun,
      catalogue: 'magnet-puzzle',
      load: () => import(/* webpackChunkName: "magnet-puzzle" */ './magnet/view/puzzle'),
    },
  },
];

import bastionPicture from '../../public/pictures/bastion.webp';
import lumenPicture from '../../public/pictures/lumen.webp';
import magnetPicture from '../../public/pictures/magnet.webp';
import neonPicture from '../../public/pictures/neon.webp';
import pathguardPicture from '../../public/pictures/pathguard.webp';
import type { Listing } from '../shell/game';
import { PROGRESS as bastionProgress } from './bastion/view/progress';
import { PROGRESS as lumenProgress } from './lumen/view/progress';
import { PROGRESS as magnetProgress } from './magnet/view/progress';
import { PROGRESS as neonProgress } from './neon/view/progress';
import { PROGRESS as pathguardProgress } from './pathguard/view/progress';

/** The games as the launcher shows them. Each loads as a chunk of its own. */
export const LISTINGS: readonly Listing[] = [
  {
    id: 'pathguard',
    title: 'Pathguard TD',
    line: 'One road, one kind of tower and waves without end. Hold the line, or take on the daily board.',
    picture: pathguardPicture,
    progress: pathguardProgress,
    accent: '#5fe3c0',
    load: () => import(/* webpackChunkName: "pathguard" */ './pathguard'),
  },
  {
    id: 'neon',
    title: 'Neon Siege',
    line: 'Six towers, seven enemies and twenty waves, on the rooftops of a city that never sleeps.',
    picture: neonPicture,
    progress: neonProgress,
    accent: '#ff4fd8',
    load: () => import(/* webpackChunkName: "neon" */ './neon'),
  },
  {
    id: 'bastion',
    title: 'Last Bastion',
    line: 'One keep, one deck of cards and enemies on every side. Build the deck as the siege goes on.',
    picture: bastionPicture,
    progress: bastionProgress,
    accent: '#ffb14f',
    load: () => import(/* webpackChunkName: "bastion" */ './bastion'),
  },
  {
    id: 'lumen',
    title: 'Lumen',
    line: 'Your towers are lights and your enemies are shadows, and there is never enough power.',
    picture: lumenPicture,
    progress: lumenProgress,
    accent: '#ffd98a',
    load: () => import(/* webpackChunkName: "lumen" */ './lumen'),
  },
  {
    id: 'magnet',
    title: 'Magnet Mayhem',
    line: 'Hold to attract, release to repel. Coax a steel ball along ten marble runs, against the clock.',
    picture: magnetPicture,
    progress: magnetProgress,
    accent: '#ff9a3d',
    load: () => import(/* webpackChunkName: "magnet" */ './magnet'),
  },
];

import type { Listing } from '../shell/game';

/** The games as the launcher shows them. Each loads as a chunk of its own. */
export const LISTINGS: readonly Listing[] = [
  {
    id: 'pathguard',
    title: 'Pathguard TD',
    line: 'One road, one kind of tower and waves without end. Hold the line, or take on the daily board.',
    picture: 'pictures/pathguard.webp',
    accent: '#5fe3c0',
    load: () => import(/* webpackChunkName: "pathguard" */ './pathguard'),
  },
  {
    id: 'neon',
    title: 'Neon Siege',
    line: 'Six towers, seven enemies and twenty waves, on the rooftops of a city that never sleeps.',
    picture: 'pictures/neon.webp',
    accent: '#ff4fd8',
    load: () => import(/* webpackChunkName: "neon" */ './neon'),
  },
  {
    id: 'bastion',
    title: 'Last Bastion',
    line: 'One keep, one deck of cards and enemies on every side. Build the deck as the siege goes on.',
    picture: 'pictures/bastion.webp',
    accent: '#ffb14f',
    load: () => import(/* webpackChunkName: "bastion" */ './bastion'),
  },
  {
    id: 'lumen',
    title: 'Lumen',
    line: 'Your towers are lights and your enemies are shadows, and there is never enough power.',
    picture: 'pictures/lumen.webp',
    accent: '#ffd98a',
    load: () => import(/* webpackChunkName: "lumen" */ './lumen'),
  },
  {
    id: 'magnet',
    title: 'Magnet Mayhem',
    line: 'Hold to attract, release to repel. Coax a steel ball along ten marble runs, against the clock.',
    picture: 'pictures/magnet.webp',
    accent: '#ff9a3d',
    load: () => import(/* webpackChunkName: "magnet" */ './magnet'),
  },
];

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
    id: 'magnet',
    title: 'Magnet Mayhem',
    line: 'Hold to attract, release to repel. Coax a steel ball along ten marble runs, against the clock.',
    picture: 'pictures/magnet.webp',
    accent: '#ff9a3d',
    load: () => import(/* webpackChunkName: "magnet" */ './magnet'),
  },
];

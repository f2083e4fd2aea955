import { feat } from '../../../metagame/achievements/feats';
import type { MetagameGame } from '../../../metagame/MetagameGame';
import { msg } from '../../../sim/text';
import type { MagnetState } from '../rules/MagnetState';
import type { PuzzleState } from '../rules/puzzle/PuzzleState';

const PUZZLES = /^(garden|bath|works)-\d$/;

export const METAGAME: MetagameGame = {
  id: 'magnet',
  campaign: { levels: 24, idPattern: PUZZLES },
  rest: msg('The ten races'),
  measure: { won: 'seconds', lost: [] },
  isDailyApart: false,
  loadReviewText: () => import(/* webpackChunkName: "magnet-review" */ './reviewText'),
  feats: [
    feat<MagnetState>(
      'magnet-quick',
      msg('Pure Mayhem'),
      msg('Finish level 10 within 26 seconds.'),
      /^10$/,
      ({ state, won }) => won && state.summary().seconds <= 26,
    ),
    feat<MagnetState>(
      'magnet-no-push',
      msg('All Pull'),
      msg('Finish level 10 within 33 seconds, without a push.'),
      /^10$/,
      ({ state, won }) => won && state.summary().seconds <= 33 && state.data.pushes === 0,
    ),
    feat<PuzzleState>(
      'magnet-one-press',
      msg('Never Let Go'),
      msg('Solve a puzzle of the last world with one press.'),
      /^works-\d$/,
      ({ state, won }) => won && state.data.presses === 1,
    ),
    feat<PuzzleState>(
      'magnet-two-medals',
      msg('Quick and Quiet'),
      msg('Earn the medals for time and for presses in one run, in the last world.'),
      /^works-\d$/,
      ({ state: { medals } }) => medals.includes('time') && medals.includes('presses'),
    ),
    feat<PuzzleState>(
      'magnet-gem',
      msg('Jewel Thief'),
      msg('Take the gem of a world’s last puzzle, and solve it without a fall.'),
      /-8$/,
      ({ state }) => state.medals.includes('gems') && state.data.falls === 0,
    ),
    feat<PuzzleState>(
      'magnet-two-balls',
      msg('Juggler'),
      msg('Bring two balls home in time for the medal, without a fall.'),
      PUZZLES,
      ({ state: { data, medals } }) => data.balls.length === 2 && data.falls === 0 && medals.includes('time'),
    ),
    feat<PuzzleState>(
      'magnet-last-puzzle',
      msg('Clockwork'),
      msg('Earn the medal for time on the last puzzle.'),
      /^works-8$/,
      ({ state }) => state.medals.includes('time'),
    ),
  ],
};

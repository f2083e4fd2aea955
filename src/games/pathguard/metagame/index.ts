import { feat } from '../../../metagame/achievements/feats';
import type { MetagameGame } from '../../../metagame/MetagameGame';
import { totalStars, type Results } from '../../../shell/campaign/results';
import { msg, t } from '../../../sim/text';
import type { MazeState } from '../rules/maze/MazeState';
import type { PathguardState } from '../rules/PathguardState';

const ISLANDS = /^(meadow|fen|peak)-\d$/;

/** Only the campaign has stars. */
export function describeCampaign(results: Results): string {
  const stars = totalStars(results);
  return stars > 0 ? t('{stars} of {most} stars', { stars, most: 54 }) : '';
}

export const METAGAME: MetagameGame = {
  id: 'pathguard',
  campaign: { levels: 18, idPattern: ISLANDS, describe: describeCampaign },
  rest: msg('Classic and Challenge'),
  measure: { won: 'lives', lost: ['wave'] },
  isDailyApart: true,
  loadReviewText: () => import(/* webpackChunkName: "pathguard-review" */ './reviewText'),
  feats: [
    feat<PathguardState>(
      'pathguard-challenge',
      msg('New Road'),
      msg('Reach wave 22 in Challenge.'),
      /^challenge$/,
      ({ state }) => state.data.wave >= 22,
    ),
    feat<MazeState>(
      'pathguard-endless',
      msg('Still Standing'),
      msg('Reach wave 20 in Endless.'),
      /^endless$/,
      ({ state }) => state.data.wave >= 20,
    ),
    feat<MazeState>(
      'pathguard-boss',
      msg('Not One Step'),
      msg('Win a region’s last island without losing a life.'),
      /^(meadow|fen|peak)-6$/,
      ({ state, won }) => won && state.data.leaks.length === 0,
    ),
    feat<MazeState>(
      'pathguard-long-way',
      msg('The Scenic Route'),
      msg('Win an island with a path of 50 cells or more.'),
      ISLANDS,
      ({ state, won }) => won && Number(state.summary().path) >= 50,
    ),
    feat<MazeState>(
      'pathguard-machines',
      msg('Machine Shop'),
      msg('Win an island with four different machines standing.'),
      ISLANDS,
      ({ state, won }) => won && new Set(state.data.machines.map(({ kind }) => kind)).size >= 4,
    ),
    feat<MazeState>(
      'pathguard-no-selling',
      msg('Measure Twice'),
      msg('Win an island of the last region without selling.'),
      /^peak-\d$/,
      ({ won, sent }) => won && sent('sell') === 0,
    ),
    feat<MazeState>(
      'pathguard-last-life',
      msg('By a Whisker'),
      msg('Win an island with one life left.'),
      ISLANDS,
      ({ state, won }) => won && state.data.lives === 1,
    ),
  ],
};

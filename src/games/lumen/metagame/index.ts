import { feat } from '../../../metagame/achievements/feats';
import type { MetagameGame } from '../../../metagame/MetagameGame';
import { msg } from '../../../sim/text';
import type { LumenState } from '../rules/LumenState';

const NIGHTS = /^[a-z]+-\d$/;

function isAllLit({ data, setup }: LumenState): boolean {
  return data.outcome === 'won' && data.districts === setup.tuning.districts;
}

export const METAGAME: MetagameGame = {
  id: 'lumen',
  campaign: { levels: 18, idPattern: NIGHTS },
  rest: msg('The five nights'),
  measure: { won: 'districts', lost: ['burned'] },
  isDailyApart: false,
  loadReviewText: () => import(/* webpackChunkName: "lumen-review" */ './reviewText'),
  feats: [
    feat<LumenState>(
      'lumen-fifth-night',
      msg('Gullhaven Sleeps'),
      msg('Keep every district on Gullhaven’s fifth night.'),
      /^5$/,
      ({ state }) => isAllLit(state),
    ),
    feat<LumenState>(
      'lumen-no-flash',
      msg('Steady Light'),
      msg('Keep every district on a town’s third night, without the Flash.'),
      /-3$/,
      ({ state, sent }) => isAllLit(state) && sent('flash') === 0,
    ),
    feat<LumenState>(
      'lumen-overloads',
      msg('Blown Fuses'),
      msg('Overload three times in one night, and reach dawn.'),
      NIGHTS,
      ({ won, sent }) => won && sent('overload') >= 3,
    ),
    feat<LumenState>(
      'lumen-few-switches',
      msg('A Light Touch'),
      msg('Reach dawn on the coast, switching breakers on at most 15 times.'),
      NIGHTS,
      ({ won, sent }) => won && sent('switchOn') <= 15,
    ),
    feat<LumenState>(
      'lumen-ferry',
      msg('All Ashore'),
      msg('Keep every district on the ferry’s last night.'),
      /^ferryden-3$/,
      ({ state }) => isAllLit(state),
    ),
    feat<LumenState>(
      'lumen-last-night',
      msg('The Whole Coast'),
      msg('Keep every district on the campaign’s last night.'),
      /^cape-3$/,
      ({ state }) => isAllLit(state),
    ),
    feat<LumenState>(
      'lumen-one-district',
      msg('One Window Lit'),
      msg('Reach dawn on the coast with one district left.'),
      NIGHTS,
      ({ state, won }) => won && state.data.districts === 1,
    ),
  ],
};

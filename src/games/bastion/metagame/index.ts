import { feat } from '../../../metagame/achievements/feats';
import type { MetagameGame } from '../../../metagame/MetagameGame';
import { msg } from '../../../sim/text';
import type { BastionState } from '../rules/BastionState';
import type { LongState } from '../rules/long/LongState';

const LONG_SIEGES = /^(greywall|highwatch|emberhold)-\d$/;

export const METAGAME: MetagameGame = {
  id: 'bastion',
  campaign: { levels: 18, idPattern: LONG_SIEGES },
  rest: msg('The short siege'),
  measure: { won: 'health', lost: ['fights', 'wave'] },
  isDailyApart: true,
  loadReviewText: () => import(/* webpackChunkName: "bastion-review" */ './reviewText'),
  feats: [
    feat<BastionState>(
      'bastion-unscathed',
      msg('Hardly a Scratch'),
      msg('Win the short siege with 180 health or more.'),
      /^siege$/,
      ({ state, won }) => won && state.data.health >= 180,
    ),
    feat<LongState>(
      'bastion-legend',
      msg('Living Legend'),
      msg('Win a long siege at the sixth rank.'),
      /-6$/,
      ({ won }) => won,
    ),
    feat<LongState>(
      'bastion-thin-deck',
      msg('Travelling Light'),
      msg('Win a long siege with at most 21 cards in your deck.'),
      LONG_SIEGES,
      ({ state, won }) => won && state.data.deck.length <= 21,
    ),
    feat<LongState>(
      'bastion-builder',
      msg('Master Mason'),
      msg('Win a long siege with eight structures standing.'),
      LONG_SIEGES,
      ({ state, won }) => won && state.data.structures.length >= 8,
    ),
    feat<LongState>(
      'bastion-bare',
      msg('Open Ground'),
      msg('Win a long siege with no structure standing.'),
      LONG_SIEGES,
      ({ state, won }) => won && state.data.structures.length === 0,
    ),
    feat<LongState>(
      'bastion-relics',
      msg('Reliquary'),
      msg('Win a long siege holding thirteen relics.'),
      LONG_SIEGES,
      ({ state, won }) => won && state.data.relics.length >= 13,
    ),
    feat<LongState>(
      'bastion-last-stone',
      msg('The Last Stone'),
      msg('Win a long siege with 25 health or less.'),
      LONG_SIEGES,
      ({ state, won }) => won && state.data.health <= 25,
    ),
  ],
};

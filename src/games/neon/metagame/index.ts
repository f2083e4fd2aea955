import { feat } from '../../../metagame/achievements/feats';
import type { MetagameGame } from '../../../metagame/MetagameGame';
import { msg } from '../../../sim/text';
import type { NeonState } from '../rules/NeonState';

const MISSIONS = /^(docks|market|spire)-\d$/;
const TRACKS = /^(downtown|skyway|coil)-/;

function specialisationsIn({ data, setup }: NeonState): number {
  return new Set(data.towers.map(({ kind }) => kind).filter((kind) => setup.tuning.towers[kind]?.from)).size;
}

/** A mission that was won may have gone on into endless waves. */
function isWon({ wavesCleared, setup }: NeonState): boolean {
  return wavesCleared >= setup.waves.length;
}

export const METAGAME: MetagameGame = {
  id: 'neon',
  campaign: { levels: 12, idPattern: MISSIONS },
  rest: msg('The three tracks'),
  measure: { won: 'lives', lost: ['wave'] },
  isDailyApart: false,
  loadReviewText: () => import(/* webpackChunkName: "neon-review" */ './reviewText'),
  feats: [
    feat<NeonState>(
      'neon-hard',
      msg('Graveyard Shift'),
      msg('Win one of the three tracks on Hard.'),
      /-hard$/,
      ({ won }) => won,
    ),
    feat<NeonState>(
      'neon-no-ice',
      msg('Heatwave'),
      msg('Hold all twenty waves of a track without Ice.'),
      TRACKS,
      ({ state, won }) => won && !state.data.damageByKind.ice,
    ),
    feat<NeonState>(
      'neon-boss',
      msg('Curtain Call'),
      msg('Win a district’s last mission without losing a life.'),
      /^(docks|market|spire)-4$/,
      ({ state, won }) => won && state.data.lives === state.setup.tuning.startingLives,
    ),
    feat<NeonState>(
      'neon-specialists',
      msg('Full Spectrum'),
      msg('Win a mission with six different specialisations standing.'),
      MISSIONS,
      ({ state }) => isWon(state) && specialisationsIn(state) >= 6,
    ),
    feat<NeonState>(
      'neon-no-abilities',
      msg('Hands Off'),
      msg('Win a mission of the last district without EMP or Overdrive.'),
      /^spire-\d$/,
      ({ state, sent }) => isWon(state) && sent('ability') === 0,
    ),
    feat<NeonState>(
      'neon-twist',
      msg('Plan B'),
      msg('Win a mission’s twist without losing a life.'),
      /-twist$/,
      ({ state, won }) => won && state.data.lives === state.setup.tuning.startingLives,
    ),
    feat<NeonState>(
      'neon-endless',
      msg('Overtime'),
      msg('Go on past a mission’s last wave, and clear three more.'),
      MISSIONS,
      ({ state }) => state.wavesCleared >= state.setup.waves.length + 3,
    ),
  ],
};

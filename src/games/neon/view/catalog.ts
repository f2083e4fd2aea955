import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import { neonRules } from '../headless';
import type { NeonState } from '../rules/NeonState';
import { DEFAULT_MISSION, missionName, type NeonSetup } from '../rules/setup';
import { DIFFICULTY_NAMES, TRACK_LOOKS } from './looks';
import { PROGRESS, resultOf, starsFor, withResult, withRewoundStars, type Bests } from './progress';

export const TRACKS_PAGE = 'tracks';

export const CATALOG: LevelCatalog<NeonSetup, NeonState, Bests> = {
  rules: neonRules,
  progress: PROGRESS,
  pages: [TRACKS_PAGE],
  front: TRACKS_PAGE,
  defaultLevel: () => missionName(DEFAULT_MISSION),
  levelOf: missionName,
  titleOf: ({ trackName, difficulty }) => `${TRACK_LOOKS[trackName].name}, ${DIFFICULTY_NAMES[difficulty]}`,
  scoreOf: ({ wave, lives }) => Number(wave) + Number(lives),
  bestOn: ({ missions }, setup) => ({ ...missions[missionName(setup)] }),
  withResult(bests, state, setsRecords) {
    const [mission, result] = [missionName(state.setup), resultOf(state)];
    return setsRecords
      ? withResult(bests, mission, result)
      : withRewoundStars(bests, mission, starsFor(result));
  },
};

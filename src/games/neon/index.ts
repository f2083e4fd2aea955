import type { Game } from '../../shell/game';
import { plural } from '../../ui/text/plural';
import { neonRules } from './headless';
import { missionName, MISSIONS, type NeonSetup } from './rules/setup';
import { HELP } from './view/help';
import { DIFFICULTY_NAMES, TRACK_LOOKS } from './view/looks';
import { NeonView } from './view/NeonView';
import { SOUNDS } from './view/sounds';
import { FONTS, THEME } from './view/theme';

export const game: Game<NeonSetup> = {
  rules: neonRules,
  theme: THEME,
  fonts: FONTS,
  buttonSound: SOUNDS.press,
  help: HELP,
  places: MISSIONS.map(missionName),
  placeOf: missionName,
  describe: ({ trackName, difficulty }, { outcome, wave, lives }) => ({
    course: `${TRACK_LOOKS[trackName].name}, ${DIFFICULTY_NAMES[difficulty]}`,
    result: outcome === 'won' ? `Won, ${plural(Number(lives), 'life', 'lives')} left` : `Wave ${wave}`,
    score: Number(wave) + Number(lives),
  }),
  open: (host, place) => new NeonView(host, place),
};

import type { Game } from '../../shell/game';
import { missionName, MISSIONS } from './rules/setup';
import { HELP } from './view/help';
import { NeonView } from './view/NeonView';
import { SOUNDS } from './view/sounds';
import { FONTS, THEME } from './view/theme';

export const game: Game = {
  theme: THEME,
  fonts: FONTS,
  buttonSound: SOUNDS.press,
  help: HELP,
  places: MISSIONS.map(missionName),
  open: (host, place) => new NeonView(host, place),
};

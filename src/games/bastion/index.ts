import type { Game } from '../../shell/game';
import { BastionView } from './view/BastionView';
import { HELP } from './view/help';
import { SOUNDS } from './view/sounds';
import { FONTS, THEME } from './view/theme';

export const game: Game = {
  theme: THEME,
  fonts: FONTS,
  buttonSound: SOUNDS.press,
  help: HELP,
  places: [],
  open: (host) => new BastionView(host),
};

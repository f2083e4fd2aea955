import type { Game } from '../../shell/game';
import { magnetRules } from './headless';
import { FONTS } from './view/fonts';
import { HELP } from './view/help';
import { MagnetView } from './view/MagnetView';
import { SOUNDS } from './view/sounds';
import { THEME } from './view/theme';

export const game: Game = {
  theme: THEME,
  fonts: FONTS,
  buttonSound: SOUNDS.press,
  help: HELP,
  places: ['levels', 'help', ...magnetRules.courses.map(({ name }) => name)],
  open: (host, place) => new MagnetView(host, place),
};

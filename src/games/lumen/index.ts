import type { Game } from '../../shell/game';
import { HELP } from './view/help';
import { LumenView } from './view/LumenView';
import { loadPaintings } from './view/scene/paintings';
import { SOUNDS } from './view/sounds';
import { FONTS, THEME } from './view/theme';

export const game: Game = {
  theme: THEME,
  fonts: FONTS,
  buttonSound: SOUNDS.press,
  help: HELP,
  places: [],
  prepare: loadPaintings,
  open: (host) => new LumenView(host),
};

import type { Game } from '../../shell/game';
import { NUNITO } from '../../ui/nunito';
import { HELP } from './view/help';
import { PathguardView } from './view/PathguardView';
import { SOUNDS } from './view/sounds';
import { THEME } from './view/theme';

export const game: Game = {
  theme: THEME,
  fonts: NUNITO,
  buttonSound: SOUNDS.press,
  help: HELP,
  places: ['challenge'],
  open: (host, place) => new PathguardView(host, place),
};

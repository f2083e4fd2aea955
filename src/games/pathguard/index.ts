import type { Game } from '../../shell/game';
import { NUNITO } from '../../ui/text/nunito';
import { pathguardRules } from './headless';
import type { PathguardSetup } from './rules/setup';
import { HELP } from './view/help';
import { MODE_NAMES } from './view/hud/ModeSlot';
import { PathguardView, placeOf } from './view/PathguardView';
import { SOUNDS } from './view/sounds';
import { THEME } from './view/theme';

export const game: Game<PathguardSetup> = {
  rules: pathguardRules,
  theme: THEME,
  fonts: NUNITO,
  buttonSound: SOUNDS.press,
  help: HELP,
  places: ['challenge'],
  placeOf,
  describe: ({ mode }, { wave }) => ({
    course: MODE_NAMES[mode],
    result: `Wave ${wave}`,
    score: Number(wave),
  }),
  open: (host, place) => new PathguardView(host, place),
};

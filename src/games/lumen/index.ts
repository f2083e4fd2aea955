import type { Game } from '../../shell/game';
import { plural } from '../../ui/text/plural';
import { lumenRules } from './headless';
import type { LumenSetup } from './rules/setup';
import { HELP } from './view/help';
import { NIGHT_NAMES } from './view/looks';
import { LumenView } from './view/LumenView';
import { loadPaintings } from './view/scene/paintings';
import { SOUNDS } from './view/sounds';
import { FONTS, THEME } from './view/theme';

export const game: Game<LumenSetup> = {
  rules: lumenRules,
  theme: THEME,
  fonts: FONTS,
  buttonSound: SOUNDS.press,
  help: HELP,
  places: [],
  prepare: loadPaintings,
  placeOf: () => undefined,
  describe: ({ night }, { outcome, districts, burned }) => ({
    course: `${NIGHT_NAMES[night - 1]} night`,
    result:
      outcome === 'lost'
        ? 'The city stayed dark'
        : `${plural(Number(districts), 'district')} ${outcome === 'won' ? 'kept' : 'lit'}`,
    score: 1000 * Number(districts) + Number(burned),
  }),
  open: (host) => new LumenView(host),
};

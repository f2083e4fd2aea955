import type { Game } from '../../shell/game';
import { plural } from '../../ui/text/plural';
import { magnetRules } from './headless';
import type { MagnetSetup } from './rules/setup';
import { FONTS } from './view/fonts';
import { HELP } from './view/help';
import { MagnetView } from './view/MagnetView';
import { courseName } from './view/progress';
import { SOUNDS } from './view/sounds';
import { THEME } from './view/theme';

export const game: Game<MagnetSetup> = {
  rules: magnetRules,
  theme: THEME,
  fonts: FONTS,
  buttonSound: SOUNDS.press,
  help: HELP,
  places: ['levels', 'help', ...magnetRules.levels.map(({ name }) => name)],
  placeOf: ({ level }) => String(level.number),
  describe: ({ level }, { outcome, seconds, stars }) => ({
    course: courseName(level),
    result:
      outcome === 'won' ? `${Number(seconds).toFixed(2)} s, ${plural(Number(stars), 'star')}` : 'Unfinished',
    score: -Number(seconds),
  }),
  open: (host, place) => new MagnetView(host, place),
};

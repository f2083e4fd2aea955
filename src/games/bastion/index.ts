import type { Game } from '../../shell/game';
import { bastionRules } from './headless';
import { BastionView } from './view/BastionView';
import { HELP } from './view/help';
import { SOUNDS } from './view/sounds';
import { FONTS, THEME } from './view/theme';

export const game: Game = {
  rules: bastionRules,
  theme: THEME,
  fonts: FONTS,
  buttonSound: SOUNDS.press,
  help: HELP,
  places: [],
  placeOf: () => undefined,
  describe: (_, { outcome, wave, health }) => ({
    course: 'The siege',
    result: outcome === 'won' ? `Held with ${health} health` : `Wave ${wave}`,
    score: Number(wave) + Number(health),
  }),
  open: (host) => new BastionView(host),
};

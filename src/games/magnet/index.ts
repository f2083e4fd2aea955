import { messages } from '../../../locales/en/magnet.po';
import type { Game } from '../../shell/game';
import { CATALOG } from './view/catalog';
import type { Context } from './view/Controller';
import { createView } from './view/createView';
import { HELP } from './view/help';
import { SOUNDS } from './view/sounds';
import { THEME } from './view/theme';

export const game: Game<Context> = {
  catalog: CATALOG,
  messages,
  theme: THEME,
  buttonSound: SOUNDS.press,
  loadMusic: () => import(/* webpackChunkName: "magnet-music" */ './view/music'),
  help: HELP,
  races: true,
  createView,
};

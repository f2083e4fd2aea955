import { messages as ownMessages } from '../../../../../locales/en/pathguard-maze.po';
import { messages } from '../../../../../locales/en/pathguard.po';
import type { Game, GameView, HudHost, SceneHost } from '../../../../shell/game';
import type { MazeEvent } from '../../rules/maze/model';
import { SOUNDS } from '../sounds';
import { THEME } from '../theme';
import { Announcer } from './Announcer';
import { BoardInput } from './BoardInput';
import { CATALOG } from './catalog';
import { Controller, type Context } from './Controller';
import { HELP } from './help';
import { Hud } from './hud/Hud';
import { EndDialog } from './menus/EndDialog';
import { Menus } from './menus/Menus';
import { Diorama } from './scene/Diorama';

/** Input goes to the controller, and the scene, the HUD and the announcer show what comes of it. */
function createView(context: Context, sceneHost: SceneHost, host: HudHost): GameView<MazeEvent, BoardInput> {
  const controller = new Controller(context);
  const scene = new Diorama(sceneHost, controller);
  const menus = new Menus(host, controller, scene);
  const hud = new Hud(host, controller, scene, menus);
  return {
    scene,
    hud,
    input: new BoardInput(controller, scene.board, host.overlay.input, menus),
    announcer: new Announcer(controller, hud.toast, host.speaker),
    dialogs: [new EndDialog(host, controller), menus],
  };
}

/** The campaign's chunk. */
export const game: Game<Context> = {
  catalog: CATALOG,
  messages: { ...messages, ...ownMessages },
  theme: THEME,
  buttonSound: SOUNDS.press,
  loadMusic: () => import(/* webpackChunkName: "pathguard-music" */ '../music'),
  help: HELP,
  createView,
};

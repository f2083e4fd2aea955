import type { GameView, HudHost, SceneHost } from '../../../shell/game';
import { ICONS } from '../../../ui/widgets/icons';
import type { PathguardEvent } from '../rules/model';
import { Announcer } from './Announcer';
import { BoardInput } from './BoardInput';
import { Controller, type Context } from './Controller';
import { Hud } from './hud/Hud';
import { Diorama } from './scene/Diorama';

/** Input goes to the controller, and the scene, the HUD and the announcer show what comes of it. */
export function createView(
  context: Context,
  sceneHost: SceneHost,
  host: HudHost,
): GameView<PathguardEvent, BoardInput> {
  const controller = new Controller(context);
  const scene = new Diorama(sceneHost, controller);
  const hud = new Hud(host, controller, () => scene.board.frame());
  return {
    scene,
    hud,
    input: new BoardInput(controller, scene.board, host.speaker),
    announcer: new Announcer(controller, hud.toast, host.speaker, host.overlay),
    dialogs: [],
    menuEntries: [
      {
        name: 'other mode',
        icon: ICONS.grid,
        get text() {
          return context.campaign.level(controller.otherMode).name;
        },
        onPress: () => context.navigation.goTo(controller.otherMode),
      },
    ],
  };
}

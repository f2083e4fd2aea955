import type { GameView, HudHost, SceneHost } from '../../../shell/game';
import { t } from '../../../sim/text';
import { ICONS } from '../../../ui/widgets/icons';
import type { LumenEvent } from '../rules/model';
import { Announcer } from './Announcer';
import { BoardInput } from './BoardInput';
import { Controller, type Context } from './Controller';
import { Hud } from './hud/Hud';
import { EndDialog } from './menus/EndDialog';
import { Menus } from './menus/Menus';
import { Coast } from './scene/Coast';

/** Input goes to the controller, and the scene, the HUD and the announcer show what comes of it. */
export function createView(
  context: Context,
  sceneHost: SceneHost,
  host: HudHost,
): GameView<LumenEvent, BoardInput> {
  const controller = new Controller(context);
  const scene = new Coast(sceneHost, controller);
  const menus = new Menus(host, controller, scene.painting);
  const hud = new Hud(host, controller, menus);
  return {
    scene,
    hud,
    input: new BoardInput(host.overlay, controller, scene.painting, menus),
    announcer: new Announcer(controller, hud.toast, host.speaker),
    dialogs: [new EndDialog(host, controller), menus],
    menuEntries: [
      {
        name: 'nights',
        text: t('Nights'),
        icon: ICONS.star,
        modes: ['playing', 'watching'],
        onPress: () => menus.openNights(controller.state.setup.town.name),
      },
    ],
  };
}

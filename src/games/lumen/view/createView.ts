import type { GameView, HudHost, SceneHost } from '../../../shell/game';
import { t } from '../../../sim/text';
import { ICONS } from '../../../ui/widgets/icons';
import type { LumenEvent } from '../rules/model';
import { Announcer } from './Announcer';
import { Controller, type Context } from './Controller';
import { EndDialog } from './hud/EndDialog';
import { Hud } from './hud/Hud';
import { NightsDialog } from './hud/NightsDialog';
import { Coast } from './scene/Coast';
import { SocketInput } from './SocketInput';

/** Input goes to the controller, and the scene, the HUD and the announcer show what comes of it. */
export function createView(
  context: Context,
  sceneHost: SceneHost,
  host: HudHost,
): GameView<LumenEvent, SocketInput> {
  const controller = new Controller(context);
  const nights = new NightsDialog(host.overlay, controller);
  const scene = new Coast(sceneHost, controller);
  const hud = new Hud(host, controller);
  return {
    scene,
    hud,
    input: new SocketInput(controller, (point) => scene.groundAt(point)),
    announcer: new Announcer(controller, hud.toast, host.speaker),
    dialogs: [new EndDialog(host, controller)],
    menuEntry: { name: 'nights', text: t('Nights'), icon: ICONS.star, onPress: () => nights.open() },
  };
}

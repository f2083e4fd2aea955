import type { GameView, HudHost, SceneHost } from '../../../shell/game';
import { t } from '../../../sim/text';
import { ICONS } from '../../../ui/widgets/icons';
import type { NeonEvent } from '../rules/model';
import { Announcer } from './Announcer';
import { BoardInput } from './BoardInput';
import { TRACKS_PAGE } from './catalog';
import { Controller, type Context } from './Controller';
import { EndDialog } from './hud/EndDialog';
import { Hud } from './hud/Hud';
import { MissionDialog } from './hud/MissionDialog';
import { Rooftop } from './scene/Rooftop';

/** Input goes to the controller, and the scene, the HUD and the announcer show what comes of it. */
export function createView(
  context: Context,
  sceneHost: SceneHost,
  host: HudHost,
): GameView<NeonEvent, BoardInput> {
  const controller = new Controller(context);
  const scene = new Rooftop(sceneHost, controller);
  const hud = new Hud(host, controller, () => scene.board.frame());
  const chooseTrack = (): void => context.navigation.goTo(TRACKS_PAGE);
  return {
    scene,
    hud,
    input: new BoardInput(controller, scene.board, () => hud.closeIntel()),
    announcer: new Announcer(controller, hud.toast, host.speaker),
    dialogs: [new MissionDialog(host, controller), new EndDialog(host, controller, chooseTrack)],
    menuEntries: [
      {
        name: 'missions',
        text: t('Tracks'),
        icon: ICONS.grid,
        modes: ['playing', 'watching'],
        onPress: chooseTrack,
      },
    ],
  };
}

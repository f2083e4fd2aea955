import type { GameView, HudHost, SceneHost } from '../../../shell/game';
import { t } from '../../../sim/text';
import { ICONS } from '../../../ui/widgets/icons';
import type { NeonEvent } from '../rules/model';
import { Announcer } from './Announcer';
import { BoardInput } from './BoardInput';
import { TRACKS_PAGE } from './catalog';
import { Controller, type Context } from './Controller';
import { Hud } from './hud/Hud';
import { EndDialog } from './menus/EndDialog';
import { Menus } from './menus/Menus';
import { TracksDialog } from './menus/TracksDialog';
import { Rooftop } from './scene/Rooftop';

/** Input goes to the controller, and the scene, the HUD and the announcer show what comes of it. */
export function createView(
  context: Context,
  sceneHost: SceneHost,
  host: HudHost,
): GameView<NeonEvent, BoardInput> {
  const controller = new Controller(context);
  const scene = new Rooftop(sceneHost, controller);
  const hud = new Hud(host, controller, scene.board);
  const menus = new Menus(host, controller);
  const modes = ['playing', 'watching'] as const;
  return {
    scene,
    hud,
    input: new BoardInput(
      controller,
      scene.board,
      () => hud.closeIntel(),
      () => menus.openBriefing(),
    ),
    announcer: new Announcer(controller, hud.toast, host.speaker),
    dialogs: [new TracksDialog(host, controller), menus, new EndDialog(host, controller)],
    menuEntries: [
      {
        name: 'missions',
        text: t('Tracks'),
        icon: ICONS.grid,
        modes,
        onPress: () => context.navigation.goTo(TRACKS_PAGE),
      },
      {
        name: 'open briefing',
        text: t('Briefing'),
        icon: ICONS.book,
        modes,
        onPress: () => menus.openBriefing(),
      },
    ],
  };
}

import { messages as ownMessages } from '../../../../../locales/en/magnet-puzzle.po';
import { messages } from '../../../../../locales/en/magnet.po';
import type { Game, GameView, HudHost, SceneHost } from '../../../../shell/game';
import { t } from '../../../../sim/text';
import { Handbook } from '../../../../ui/widgets/Handbook';
import { ICONS } from '../../../../ui/widgets/icons';
import { WORLDS_PAGE } from '../../modes';
import type { PuzzleEvent } from '../../rules/puzzle/model';
import { MagnetInput } from '../MagnetInput';
import { Menus } from '../menus/Menus';
import { PausePage } from '../menus/PausePage';
import { SOUNDS } from '../sounds';
import { COLORS, THEME } from '../theme';
import { CATALOG } from './catalog';
import { Controller, type Context } from './Controller';
import { HELP } from './help';
import { Hud } from './hud/Hud';
import { ResultsPage } from './menus/ResultsPage';
import { WorldsPage } from './menus/WorldsPage';
import { handbookEntry } from './pieces';
import { PuzzleAudio } from './PuzzleAudio';
import { PuzzleScene } from './scene/PuzzleScene';

/** Input goes to the controller, and the scene, the HUD and the menus show what comes of it. */
function createView(
  context: Context,
  sceneHost: SceneHost,
  host: HudHost,
): GameView<PuzzleEvent, MagnetInput> {
  const controller = new Controller(context);
  const scene = new PuzzleScene(sceneHost, controller);
  const hud = new Hud(host, controller);
  let handbook: Handbook | undefined;
  function openHandbook(): void {
    handbook ??= new Handbook(host.overlay, { name: COLORS.orange, mount: COLORS.blue });
    handbook.open(controller.topicsMet.map((topic) => handbookEntry(topic, controller.state.tuning)));
  }
  const menus = new Menus(host, controller, () => ({
    [WORLDS_PAGE]: new WorldsPage(host, controller, openHandbook),
    pause: new PausePage(host, controller),
    results: new ResultsPage(host, controller),
  }));
  context.session.onStart.listen(() => {
    handbook?.dialog.close();
    // Each level has its own shape to frame.
    scene.fitInto(hud.layOut());
  });
  return {
    scene,
    hud,
    input: new MagnetInput(host.overlay, controller, scene, menus),
    announcer: new PuzzleAudio(host, controller),
    dialogs: [menus],
    menuEntries: [
      {
        name: 'handbook',
        text: t('Handbook'),
        icon: ICONS.book,
        modes: ['playing', 'watching'],
        onPress: openHandbook,
      },
    ],
  };
}

/** The puzzles' chunk. */
export const game: Game<Context> = {
  catalog: CATALOG,
  messages: { ...messages, ...ownMessages },
  theme: THEME,
  buttonSound: SOUNDS.press,
  loadMusic: () => import(/* webpackChunkName: "magnet-music" */ '../music'),
  help: HELP,
  races: true,
  createView,
};

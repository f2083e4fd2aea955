import type { GameView, HudHost, SceneHost } from '../../../shell/game';
import type { MagnetEvent } from '../rules/model';
import { Controller, type Context } from './Controller';
import { Hud } from './hud/Hud';
import { MagnetAudio } from './MagnetAudio';
import { MagnetInput } from './MagnetInput';
import { CompletedPage } from './menus/CompletedPage';
import { HelpPage } from './menus/HelpPage';
import { LevelsPage } from './menus/LevelsPage';
import { Menus } from './menus/Menus';
import { PausePage } from './menus/PausePage';
import { ResultsPage } from './menus/ResultsPage';
import { TitlePage } from './menus/TitlePage';
import { Playfield } from './scene/Playfield';

/** Input goes to the controller, and the scene, the HUD and the menus show what comes of it. */
export function createView(
  context: Context,
  sceneHost: SceneHost,
  host: HudHost,
): GameView<MagnetEvent, MagnetInput> {
  const controller = new Controller(context);
  const scene = new Playfield(sceneHost, controller);
  const hud = new Hud(host, controller);
  const menus = new Menus(host, controller, () => ({
    title: new TitlePage(host, controller),
    levels: new LevelsPage(host.overlay, controller),
    help: new HelpPage(host.overlay, controller),
    completed: new CompletedPage(host, controller),
    pause: new PausePage(host, controller),
    results: new ResultsPage(host, controller),
  }));
  // Each level has its own shape to frame, and the first has a card to leave room for.
  context.session.onStart.listen(() => scene.fitInto(hud.layOut()));
  return {
    scene,
    hud,
    input: new MagnetInput(host.overlay, controller, scene, menus),
    announcer: new MagnetAudio(host, controller),
    dialogs: [menus],
  };
}

import type { GameView, HudHost, SceneHost } from '../../../shell/game';
import { t } from '../../../sim/text';
import { ICONS } from '../../../ui/widgets/icons';
import type { BastionEvent } from '../rules/model';
import { Announcer } from './Announcer';
import { CardInput } from './CardInput';
import { Controller, type Context } from './Controller';
import { DeckDialog } from './hud/DeckDialog';
import { EndDialog } from './hud/EndDialog';
import { Hud } from './hud/Hud';
import { RewardDialog } from './hud/RewardDialog';
import { Arena } from './scene/Arena';

/** Input goes to the controller, and the scene, the HUD and the announcer show what comes of it. */
export function createView(context: Context, sceneHost: SceneHost, host: HudHost): GameView<BastionEvent> {
  const controller = new Controller(context);
  const deck = new DeckDialog(host, controller);
  const showDeck = (): void => deck.open('view');
  const newSiege = (): void => context.navigation.restart({ newSeed: true });
  const scene = new Arena(sceneHost, controller);
  const hud = new Hud(host, controller, showDeck);
  return {
    scene,
    hud,
    input: new CardInput(
      host.overlay,
      controller,
      hud.panel.hand,
      (point) => scene.groundAt(point),
      showDeck,
    ),
    announcer: new Announcer(controller, hud.toast, host.speaker),
    dialogs: [new RewardDialog(host, controller, deck), new EndDialog(host, controller, newSiege)],
    menuEntries: [
      {
        name: 'new siege',
        text: t('New siege'),
        icon: ICONS.plus,
        modes: ['playing'],
        onPress: newSiege,
      },
    ],
  };
}

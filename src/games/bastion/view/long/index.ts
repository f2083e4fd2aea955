import { messages as ownMessages } from '../../../../../locales/en/bastion-long.po';
import { messages } from '../../../../../locales/en/bastion.po';
import type { Game, GameView, HudHost, SceneHost } from '../../../../shell/game';
import { t } from '../../../../sim/text';
import { ICONS } from '../../../../ui/widgets/icons';
import type { LongEvent } from '../../rules/long/model';
import { CardInput } from '../CardInput';
import { SOUNDS } from '../sounds';
import { THEME } from '../theme';
import { Announcer } from './Announcer';
import { CATALOG } from './catalog';
import { Controller, type Context } from './Controller';
import { HELP } from './help';
import { Hud } from './hud/Hud';
import { EndDialog } from './menus/EndDialog';
import { Menus } from './menus/Menus';
import { Arena } from './scene/Arena';

/** Input goes to the controller, and the scene, the HUD and the announcer show what comes of it. */
function createView(context: Context, sceneHost: SceneHost, host: HudHost): GameView<LongEvent> {
  const controller = new Controller(context);
  const scene = new Arena(sceneHost, controller);
  const menus = new Menus(host, controller);
  const showDeck = (): void => menus.openDeck();
  const hud = new Hud(host, controller, (position) => scene.screenPoint(position), showDeck);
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
    announcer: new Announcer(controller, hud, host.speaker),
    dialogs: [menus, new EndDialog(host, controller, () => menus.deck.openTally())],
    menuEntries: [
      {
        name: 'new siege',
        text: t('New siege'),
        icon: ICONS.plus,
        modes: ['playing'],
        onPress: () => context.navigation.restart({ newSeed: true }),
      },
    ],
  };
}

/** The campaign's chunk. */
export const game: Game<Context> = {
  catalog: CATALOG,
  messages: { ...messages, ...ownMessages },
  theme: THEME,
  buttonSound: SOUNDS.press,
  loadMusic: () => import(/* webpackChunkName: "bastion-music" */ '../music'),
  help: HELP,
  createView,
};

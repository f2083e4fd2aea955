import { toRecord } from '../../sim/replay/record';
import { t } from '../../sim/text';
import type { Overlay } from '../../ui/Overlay';
import { ICONS } from '../../ui/widgets/icons';
import type { Help } from '../game';
import type { PageServices } from '../page/PageServices';
import type { OpenGame } from '../session/OpenGame';
import { GameMenu, type MenuEntry } from './GameMenu';
import { HelpDialog } from './HelpDialog';
import { SettingsDialog } from './SettingsDialog';

export interface ShellDialogOptions {
  readonly help: Help;
  readonly menuEntries: readonly MenuEntry[] | undefined;
  readonly toggleInspector: (() => void) | undefined;
}

/** The menu, help and settings, which every game shares. */
export class ShellDialogs {
  private readonly menu: GameMenu;
  private readonly help: HelpDialog;

  constructor(
    page: PageServices,
    overlay: Overlay,
    private readonly game: OpenGame,
    { help, menuEntries = [], toggleInspector }: ShellDialogOptions,
  ) {
    const { session } = game;
    const closing = (entry: MenuEntry): MenuEntry => ({
      ...entry,
      get text() {
        return entry.text;
      },
      onPress: () => {
        this.menu.dialog.close();
        entry.onPress();
      },
    });
    const share = (): void =>
      page.openShare(
        session.timeline?.toRecord() ?? toRecord(session.run),
        session.run.rules,
        !session.timeline || game.replays.source !== 'shared',
      );
    this.menu = new GameMenu(overlay, [
      closing({
        name: 'rewind',
        text: t('Rewind'),
        icon: ICONS.rewind,
        modes: ['playing'],
        onPress: () => game.rewind(),
      }),
      closing({
        name: 'share',
        text: t('Share run'),
        icon: ICONS.share,
        modes: ['playing', 'watching'],
        onPress: share,
      }),
      closing({ name: 'runs', text: t('Replays'), icon: ICONS.film, onPress: page.openLibrary }),
      closing({
        name: 'restart',
        text: t('Restart'),
        icon: ICONS.restart,
        modes: ['playing', 'watching'],
        onPress: () => game.restart(),
      }),
      { name: 'help', text: t('How to play'), icon: ICONS.help, onPress: () => this.openHelp() },
      { name: 'settings', text: t('Settings'), icon: ICONS.settings, onPress: () => settings.dialog.open() },
      ...menuEntries.map(closing),
      closing({
        name: 'remix',
        text: t('Remix'),
        icon: ICONS.pencil,
        modes: ['playing', 'watching'],
        onPress: () => page.remix(session.run),
      }),
      closing({
        name: 'rivals',
        text: t('Rivals'),
        icon: ICONS.podium,
        modes: ['playing', 'watching'],
        onPress: page.openRivals,
      }),
      { name: 'home', text: t('All games'), icon: ICONS.home, onPress: page.openLauncher },
    ]);
    this.help = new HelpDialog(overlay, help);
    const settings = new SettingsDialog(overlay, page, session, toggleInspector);
  }

  openMenu(): void {
    this.menu.open(this.game.session.mode);
  }

  openHelp(): void {
    this.help.open();
  }
}

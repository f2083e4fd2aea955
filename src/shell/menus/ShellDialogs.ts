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

/** The menu, help and settings, which every game shares. Each is built when it is first opened. */
export class ShellDialogs {
  private menu: GameMenu | undefined;
  private help: HelpDialog | undefined;
  private settings: SettingsDialog | undefined;

  constructor(
    private readonly page: PageServices,
    private readonly overlay: Overlay,
    private readonly game: OpenGame,
    private readonly options: ShellDialogOptions,
  ) {}

  openMenu(): void {
    (this.menu ??= this.createMenu()).open(this.game.session.mode);
  }

  openHelp(): void {
    (this.help ??= new HelpDialog(this.overlay, this.options.help)).open();
  }

  private openSettings(): void {
    this.settings ??= new SettingsDialog(
      this.overlay,
      this.page,
      this.game.session,
      this.options.toggleInspector,
    );
    this.settings.dialog.open();
  }

  private createMenu(): GameMenu {
    const { page, game } = this;
    const { session } = game;
    const { menuEntries = [] } = this.options;
    const closing = (entry: MenuEntry): MenuEntry => ({
      ...entry,
      get text() {
        return entry.text;
      },
      onPress: () => {
        this.menu?.dialog.close();
        entry.onPress();
      },
    });
    const share = (): void =>
      page.openShare(
        session.timeline?.toRecord() ?? toRecord(session.run),
        session.run.rules,
        !session.timeline || game.replays.source !== 'shared',
      );
    return new GameMenu(this.overlay, [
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
      { name: 'settings', text: t('Settings'), icon: ICONS.settings, onPress: () => this.openSettings() },
      closing({
        name: 'campaign',
        text: t('Campaign'),
        icon: ICONS.map,
        modes: ['playing', 'watching'],
        onPress: () => game.goTo('campaign'),
      }),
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
      ...menuEntries.map(closing),
      { name: 'home', text: t('All games'), icon: ICONS.home, onPress: page.openLauncher },
    ]);
  }
}

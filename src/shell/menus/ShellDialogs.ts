import { toRecord } from '../../sim/replay/record';
import type { Dialog } from '../../ui/widgets/Dialog';
import { ICONS } from '../../ui/widgets/icons';
import type { GameView, Help, Host } from '../game';
import { GameMenu, type MenuEntry } from './GameMenu';
import { HelpDialog } from './HelpDialog';
import { SettingsDialog, type SettingsHooks } from './SettingsDialog';
import { showShare } from './share';

type Name = 'menu' | 'help' | 'settings';

/** The dialogs that every game shares. The game waits while any is open. */
export class ShellDialogs {
  private readonly dialogs: Record<Name, Dialog>;
  private resumeOnClose = false;

  constructor(
    host: Host,
    private readonly view: GameView,
    help: Help,
    settingsHooks: SettingsHooks,
  ) {
    const { overlay } = host;
    const leaving = (entry: MenuEntry): MenuEntry => ({
      ...entry,
      onPress: () => {
        this.dialogs.menu.close();
        entry.onPress();
      },
    });
    const { session } = view;
    const pausing = (entry: MenuEntry): MenuEntry =>
      leaving({
        ...entry,
        onPress: () => {
          session.paused ||= session.run.commands.length > 0;
          entry.onPress();
        },
      });
    const share = (): void => void showShare(session.timeline?.toRecord() ?? toRecord(session.run));
    const entries: MenuEntry[] = [
      pausing({ name: 'rewind', text: 'Rewind', icon: ICONS.rewind, onPress: () => host.rewind() }),
      pausing({ name: 'share', text: 'Share run', icon: ICONS.share, onPress: share }),
      pausing({ name: 'runs', text: 'Replays', icon: ICONS.film, onPress: host.openLibrary }),
      leaving({
        name: 'restart',
        text: 'Restart',
        icon: ICONS.restart,
        onPress: () => view.session.restart(),
      }),
      { name: 'help', text: 'How to play', icon: ICONS.help, onPress: () => this.open('help') },
      { name: 'settings', text: 'Settings', icon: ICONS.settings, onPress: () => this.open('settings') },
      ...(view.menuEntry ? [leaving(view.menuEntry)] : []),
      { name: 'home', text: 'All games', icon: ICONS.home, onPress: () => host.goHome() },
    ];
    this.dialogs = {
      menu: new GameMenu(overlay, entries).dialog,
      help: new HelpDialog(overlay, help).dialog,
      settings: new SettingsDialog(overlay, host.settings, settingsHooks).dialog,
    };
    for (const dialog of Object.values(this.dialogs)) {
      dialog.onClose.listen(() => {
        if (this.resumeOnClose && !this.anyOpen) view.session.paused = false;
      });
    }
  }

  open(name: Name): void {
    const { session } = this.view;
    if (!this.anyOpen) this.resumeOnClose = !session.paused;
    session.paused = true;
    this.dialogs[name].open();
  }

  stayPausedOnClose(): void {
    this.resumeOnClose = false;
  }

  private get anyOpen(): boolean {
    return Object.values(this.dialogs).some(({ isOpen }) => isOpen);
  }
}

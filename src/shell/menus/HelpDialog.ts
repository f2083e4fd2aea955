import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Size } from '../../render/rect';
import { t, msg } from '../../sim/text';
import { place, type Overlay } from '../../ui/Overlay';
import { addLabel } from '../../ui/text/label';
import { Dialog, DIALOG } from '../../ui/widgets/Dialog';
import { Icon } from '../../ui/widgets/Icon';
import { ICONS } from '../../ui/widgets/icons';
import type { Help } from '../game';

const GAMEPAD_KEYS = msg(
  'Left stick moves · A chooses · B cancels · X is the main action · Shoulders reach the buttons · Y pauses · Start is the menu',
);

/** How to play, in a few lines with a picture each. */
export class HelpDialog {
  private readonly dialog: Dialog;
  private readonly rows: { icon: Icon; text: TextBlock }[];

  constructor(
    private readonly overlay: Overlay,
    private readonly help: Help,
  ) {
    const { theme } = overlay;
    this.dialog = new Dialog(overlay, {
      name: 'help',
      title: t('How to play'),
      layOut: (room) => this.layOut(room),
    });
    const { panel } = this.dialog;
    this.rows = [...help.tips, { icon: ICONS.keys }].map((line, index) => {
      const icon = new Icon(panel, `help icon ${index + 1}`, line.icon, 28);
      icon.color = theme.accent;
      const style = { size: 14, color: theme.dialog.ink, align: 'left', wrap: true } as const;
      return { icon, text: addLabel(panel, `help line ${index + 1}`, '', theme, style) };
    });
  }

  /** It is worded for the device that opened it. */
  open(): void {
    const { device } = this.overlay;
    const keys = device === 'touch' ? '' : t(device === 'gamepad' ? GAMEPAD_KEYS : this.help.keys);
    // A line may break between two shortcuts, and not within one.
    const shortcuts = keys.split(' · ').map((shortcut) => shortcut.replaceAll(' ', '\u00a0'));
    const lines = [...this.help.tips.map(({ text }) => t(text, { device })), shortcuts.join('\u00a0· ')];
    for (const [index, { icon, text }] of this.rows.entries()) {
      text.text = lines[index] ?? '';
      icon.isVisible = text.isVisible = text.text !== '';
    }
    this.dialog.open();
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const rows = this.rows.filter(({ text }) => text.isVisible);
    const width = Math.min(room.width, 640);
    const pitch = Math.min(width < 500 ? 84 : 56, (room.height - headHeight - 6) / rows.length);
    for (const [index, { icon, text }] of rows.entries()) {
      const y = headHeight + index * pitch;
      text.fontSizeInPixels = pitch < 50 ? 13 : 14;
      place(icon, { x: margin + 2, y: y + pitch / 2 - 14, width: 28, height: 28 });
      place(text, { x: margin + 42, y, width: width - 2 * margin - 42, height: pitch });
    }
    return { width, height: Math.min(room.height, headHeight + rows.length * pitch + margin) };
  }
}

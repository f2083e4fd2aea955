import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { prefersTouch } from '../../platform/input/pointers';
import type { Size } from '../../render/rect';
import { place, type Overlay } from '../../ui/Overlay';
import { addLabel } from '../../ui/text/label';
import { Dialog, DIALOG } from '../../ui/widgets/Dialog';
import { Icon } from '../../ui/widgets/Icon';
import { ICONS } from '../../ui/widgets/icons';
import type { Help } from '../game';

function forMouse({ icon, text }: Help['tips'][number]): Help['tips'][number] {
  return { icon, text: text.replaceAll(/\btap\b/g, 'click').replaceAll(/\bTap\b/g, 'Click') };
}

/** How to play, in a few lines with a picture each. */
export class HelpDialog {
  readonly dialog: Dialog;
  private readonly rows: { icon: Icon; text: TextBlock }[];

  constructor(overlay: Overlay, { tips, keys }: Help) {
    const { theme } = overlay;
    this.dialog = new Dialog(overlay, {
      name: 'help',
      title: 'How to play',
      layOut: (room) => this.layOut(room),
    });
    const { panel } = this.dialog;
    // A line may break between two shortcuts, and not within one.
    const shortcuts = keys.split(' · ').map((shortcut) => shortcut.replaceAll(' ', '\u00a0'));
    const lines = prefersTouch()
      ? tips
      : [...tips.map(forMouse), { icon: ICONS.keys, text: shortcuts.join('\u00a0· ') }];
    this.rows = lines.map((line, index) => {
      const icon = new Icon(panel, `help icon ${index + 1}`, line.icon, 28);
      icon.color = theme.accent;
      const style = { size: 14, color: theme.dialog.ink, align: 'left', wrap: true } as const;
      return { icon, text: addLabel(panel, `help line ${index + 1}`, line.text, theme, style) };
    });
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const width = Math.min(room.width, 640);
    const pitch = Math.min(width < 500 ? 84 : 56, (room.height - headHeight - 6) / this.rows.length);
    for (const [index, { icon, text }] of this.rows.entries()) {
      const y = headHeight + index * pitch;
      text.fontSizeInPixels = pitch < 50 ? 13 : 14;
      place(icon, { x: margin + 2, y: y + pitch / 2 - 14, width: 28, height: 28 });
      place(text, { x: margin + 42, y, width: width - 2 * margin - 42, height: pitch });
    }
    return { width, height: Math.min(room.height, headHeight + this.rows.length * pitch + margin) };
  }
}

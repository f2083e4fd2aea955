import { cellOf, type Size } from '../../render/rect';
import { t } from '../../sim/text';
import { place, type Overlay } from '../../ui/Overlay';
import { Button } from '../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../ui/widgets/Dialog';
import type { Glyph } from '../../ui/widgets/icons';
import type { Mode } from '../session/Session';

export interface MenuEntry {
  readonly name: string;
  /** Read each time that the menu opens. */
  readonly text: string;
  readonly icon: Glyph;
  readonly onPress: () => void;
  /** The modes of the session in which it is offered. Without this, it always is. */
  readonly modes?: readonly Mode['name'][];
}

const WIDTH = 352;
const WIDE = 462;
const PITCH = 72;

/** The menu that every game has, in the same order. */
export class GameMenu {
  readonly dialog: Dialog;
  private readonly buttons: ReadonlyMap<MenuEntry, Button>;

  constructor(overlay: Overlay, entries: readonly MenuEntry[]) {
    this.dialog = new Dialog(overlay, {
      name: 'menu',
      title: t('Menu'),
      layOut: (room) => this.layOut(room),
    });
    this.buttons = new Map(
      entries.map((entry) => [
        entry,
        new Button(overlay, this.dialog.panel, { ...entry, name: `menu ${entry.name}`, textSize: 13 }),
      ]),
    );
  }

  open(mode: Mode['name']): void {
    for (const [{ text, modes }, button] of this.buttons) {
      button.setText(text);
      button.isVisible = modes?.includes(mode) ?? true;
    }
    this.dialog.open();
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const buttons = [...this.buttons.values()].filter(({ isVisible }) => isVisible);
    // A fourth row would reach up under the notices.
    const width = buttons.length > 9 && room.width >= WIDE ? WIDE : WIDTH;
    const columns = width === WIDE ? 4 : buttons.length === 4 ? 2 : 3;
    const rows = Math.ceil(buttons.length / columns);
    const area = { x: margin, y: headHeight + 2, width: width - 2 * margin, height: rows * PITCH };
    for (const [index, button] of buttons.entries()) place(button, cellOf(area, columns, rows, index, 8));
    // The last button takes the rest of its row.
    const last = buttons.at(-1);
    if (last) last.widthInPixels = area.x + area.width - last.leftInPixels;
    return { width, height: area.y + area.height + margin };
  }
}

import { cellOf, type Size } from '../../render/rect';
import { place, type Overlay } from '../../ui/Overlay';
import { Button } from '../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../ui/widgets/Dialog';
import type { Glyph } from '../../ui/widgets/icons';

export interface MenuEntry {
  readonly name: string;
  readonly text: string;
  readonly icon: Glyph;
  readonly onPress: () => void;
}

const COLUMNS = 3;
const WIDTH = 352;
const PITCH = 72;

/** The menu that every game has, in the same order. */
export class GameMenu {
  readonly dialog: Dialog;
  readonly buttons: readonly Button[];

  constructor(overlay: Overlay, entries: readonly MenuEntry[]) {
    this.dialog = new Dialog(overlay, { name: 'menu', title: 'Menu', layOut: () => this.layOut() });
    this.buttons = entries.map(
      (entry) =>
        new Button(overlay, this.dialog.panel, { ...entry, name: `menu ${entry.name}`, textSize: 13 }),
    );
  }

  private layOut(): Size {
    const { margin, headHeight } = DIALOG;
    const rows = Math.ceil(this.buttons.length / COLUMNS);
    const area = { x: margin, y: headHeight + 2, width: WIDTH - 2 * margin, height: rows * PITCH };
    for (const [index, button] of this.buttons.entries())
      place(button, cellOf(area, COLUMNS, rows, index, 8));
    // The last button takes the rest of its row.
    const last = this.buttons.at(-1);
    if (last) last.widthInPixels = area.x + area.width - last.leftInPixels;
    return { width: WIDTH, height: area.y + area.height + margin };
  }
}

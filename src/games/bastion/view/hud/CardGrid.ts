import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Size } from '../../../../render/rect';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import { ICONS, type Glyph } from '../../../../ui/widgets/icons';
import { CardButton } from '../cards/CardButton';
import type { Face } from '../cards/paintCard';
import { INKS, THEME } from '../theme';

const MOST = { columns: 6, rows: 3 };
const CELL = { width: 112, height: 190 };
const FOOT = 54;

export interface GridEntry {
  readonly face: Face;
  readonly onPress?: () => void;
}

/** A dialog of cards, as many to a page as fit. */
export class CardGrid {
  readonly dialog: Dialog;
  /** The owner may add buttons here, and they stand in a row at the foot. */
  readonly foot: Button[] = [];
  private readonly cards: CardButton[];
  private readonly pagers: Button[];
  private readonly folio: TextBlock;
  private entries: readonly GridEntry[] = [];
  private shown: readonly GridEntry[] = [];
  private page = 0;

  constructor(overlay: Overlay, name: string, closingKey: string) {
    this.dialog = new Dialog(overlay, {
      name,
      title: '',
      layOut: (room) => this.layOut(room),
      keys: { [closingKey]: () => this.dialog.close() },
    });
    const { panel } = this.dialog;
    this.cards = Array.from(
      { length: MOST.columns * MOST.rows },
      (_, index) =>
        new CardButton(overlay, panel, `${name} card ${index + 1}`, () => this.shown[index]?.onPress?.()),
    );
    const pager = (name: string, hint: string, icon: Glyph, by: number): Button =>
      new Button(overlay, panel, { name, hint, icon, onPress: () => this.turn(by) });
    this.pagers = [
      pager('previous page', t('Previous page'), ICONS.back, -1),
      pager('next page', t('Next page'), ICONS.forward, 1),
    ];
    this.folio = addLabel(panel, `${name} page`, '', THEME, { size: 12, color: INKS.muted, align: 'left' });
  }

  open(title: string, entries: readonly GridEntry[], focused?: Button): void {
    [this.entries, this.page] = [entries, 0];
    this.dialog.title.text = title;
    this.dialog.open(focused);
  }

  private turn(by: number): void {
    this.page += by;
    this.dialog.layOut();
  }

  private layOut(room: Size): Size {
    const { entries, foot } = this;
    const top = DIALOG.headHeight + 2;
    const rest = top + 8 + (foot.length > 0 ? FOOT : 0);
    // With a foot it keeps one size, so that the buttons there stay where they are.
    const count = foot.length > 0 ? Infinity : entries.length;
    const columns = Math.min(MOST.columns, Math.floor((room.width - 12) / CELL.width), Math.max(3, count));
    const rows = Math.max(
      1,
      Math.min(MOST.rows, Math.floor((room.height - rest) / CELL.height), Math.ceil(count / columns)),
    );
    const width = Math.min(room.width, columns * 150 + 12);
    const height = Math.min(room.height, rest + rows * 216);
    const pages = Math.ceil(entries.length / (columns * rows));
    this.page = (this.page + pages) % Math.max(1, pages);
    this.shown = entries.slice(this.page * columns * rows, (this.page + 1) * columns * rows);
    for (const [index, pager] of this.pagers.entries())
      place(pager, { x: width - 152 + 50 * index, y: 7, width: 44, height: 44 }).isVisible = pages > 1;
    place(this.folio, { x: 16, y: 40, width: 120, height: 16 }).text =
      pages > 1 ? t('Page {page} of {pages}', { page: this.page + 1, pages }) : '';
    this.dialog.titleInset = pages > 1 ? 146 : 44;
    this.dialog.title.fontSizeInPixels = width < 500 ? 19 : 22;
    for (const [index, button] of this.cards.entries()) {
      button.show(this.shown[index]?.face);
      button.fit(cellOf({ x: 6, y: top, width: width - 12, height: height - rest }, columns, rows, index, 2));
    }
    const row = { x: 10, y: height - FOOT, width: width - 20, height: 44 };
    foot.forEach((button, index) => place(button, cellOf(row, foot.length, 1, index, 8)));
    return { width, height };
  }
}

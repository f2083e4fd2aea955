import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { clamp } from '../../render/motion';
import type { Size } from '../../render/rect';
import { t } from '../../sim/text';
import { addGroup, place, type Overlay } from '../Overlay';
import { addLabel, lineCount } from '../text/label';
import { Button } from './Button';
import { Dialog, DIALOG } from './Dialog';
import { Drawing } from './Drawing';
import { ICONS } from './icons';
import { Panel } from './Panel';

export interface HandbookEntry {
  readonly name: string;
  readonly line: string;
  readonly figures: string;
  /** Paints its picture in a square, from the canvas's origin. */
  readonly paint: (canvas: CanvasRenderingContext2D, size: number) => void;
}

interface Row {
  readonly group: Container;
  readonly name: TextBlock;
  readonly line: TextBlock;
  readonly figures: TextBlock;
}

const MOST_ROWS = 6;
const PICTURE = 60;
const FOOT = 56;

/** Every piece that the player has met, with its picture and its figures. */
export class Handbook {
  readonly dialog: Dialog;
  private readonly rows: Row[];
  private readonly folio: TextBlock;
  private readonly earlier: Button;
  private readonly later: Button;
  private pieces: readonly HandbookEntry[] = [];
  private shown: readonly HandbookEntry[] = [];
  private page = 0;

  constructor(overlay: Overlay, inks: { readonly name: string; readonly mount: string }) {
    const { theme } = overlay;
    const { panel } = (this.dialog = new Dialog(overlay, {
      name: 'handbook',
      title: t('Handbook'),
      layOut: (room) => this.layOut(room),
    }));
    this.rows = Array.from({ length: MOST_ROWS }, (_, index) => {
      const id = `piece ${index + 1}`;
      const group = addGroup(panel, id);
      const mount = place(new Panel(group, `${id} mount`, { fill: inks.mount, radius: 12, ink: '' }), {
        x: 0,
        y: 2,
        width: PICTURE,
        height: PICTURE,
      });
      const portrait = new Drawing(mount, `${id} picture`, (canvas, { width }) =>
        this.shown[index]?.paint(canvas, width),
      );
      const label = (part: string, size: number, color: string): TextBlock =>
        Object.assign(
          addLabel(group, `${id} ${part}`, '', theme, {
            size,
            color,
            align: 'left',
            bold: part === 'name',
            wrap: part !== 'name',
          }),
          { textVerticalAlignment: Control.VERTICAL_ALIGNMENT_TOP },
        );
      portrait.setPaddingInPixels(4);
      return {
        group,
        name: label('name', 15, inks.name),
        line: label('line', 13, theme.dialog.ink),
        figures: label('figures', 12, theme.mutedInk),
      };
    });
    this.folio = addLabel(panel, 'handbook page', '', theme, { size: 14, color: theme.mutedInk });
    this.earlier = new Button(overlay, panel, {
      name: 'earlier page',
      icon: ICONS.back,
      hint: t('Previous page'),
      onPress: () => this.turn(-1),
    });
    this.later = new Button(overlay, panel, {
      name: 'later page',
      icon: ICONS.forward,
      hint: t('Next page'),
      onPress: () => this.turn(1),
    });
  }

  open(pieces: readonly HandbookEntry[]): void {
    [this.pieces, this.page] = [pieces, 0];
    this.dialog.open(this.later);
  }

  private turn(by: number): void {
    this.page += by;
    this.dialog.layOut();
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const width = Math.min(room.width, 600);
    const pitch = width < 500 ? 104 : 78;
    const count = clamp(Math.floor((room.height - headHeight - FOOT) / pitch), 1, MOST_ROWS);
    const pages = Math.ceil(this.pieces.length / count);
    const text = { x: PICTURE + 12, width: width - 2 * margin - PICTURE - 12 };
    const foot = { y: headHeight + count * pitch, width: 72, height: 44 };
    this.page = (this.page + pages) % pages;
    this.shown = this.pieces.slice(this.page * count, (this.page + 1) * count);
    for (const [index, { group, name, line, figures }] of this.rows.entries()) {
      const piece = this.shown[index];
      group.isVisible = piece !== undefined;
      if (!piece) continue;
      [name.text, line.text, figures.text] = [piece.name, piece.line, piece.figures];
      const lineHeight = lineCount(line, text.width - 3) * 18;
      place(group, { x: margin, y: headHeight + index * pitch, width: width - 2 * margin, height: pitch });
      place(name, { ...text, y: 0, height: 20 });
      place(line, { ...text, y: 20, height: lineHeight + 2 });
      place(figures, { ...text, y: 21 + lineHeight, height: pitch - 21 - lineHeight });
    }
    this.folio.text = t('{page} of {pages}', { page: this.page + 1, pages });
    place(this.earlier, { ...foot, x: margin });
    place(this.later, { ...foot, x: width - margin - foot.width });
    place(this.folio, { ...foot, x: (width - foot.width) / 2 });
    return { width, height: foot.y + FOOT };
  }
}

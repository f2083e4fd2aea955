import { Control } from '@babylonjs/gui/2D/controls/control';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect, type Size } from '../../../../render/rect';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel, lineCount } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import { Icon } from '../../../../ui/widgets/Icon';
import { tierOf } from '../../rules/tuning';
import type { Controller } from '../Controller';
import { towerProfile } from '../looks';
import { describePartners, towerFigures } from '../pieces';
import { INKS, THEME } from '../theme';

const HEAD = 56;
const PAD = 12;

class Card {
  readonly button: Button;
  private readonly icon: Icon;
  private readonly texts: Record<'name' | 'cost' | 'line' | 'figures' | 'pair', TextBlock>;

  constructor(overlay: Overlay, dialog: Dialog, slot: number, onPress: () => void) {
    const name = `specialisation ${slot + 1}`;
    const button = (this.button = new Button(overlay, dialog.panel, { name, onPress }));
    const paragraph = (part: string, size: number, color: string): TextBlock =>
      Object.assign(
        addLabel(button, `${name} ${part}`, '', THEME, { size, color, align: 'left', wrap: true }),
        {
          textVerticalAlignment: Control.VERTICAL_ALIGNMENT_TOP,
        },
      );
    this.icon = new Icon(button, `${name} icon`, {}, 38);
    this.texts = {
      name: addLabel(button, `${name} name`, '', THEME, { size: 21, bold: true, align: 'left' }),
      cost: addLabel(button, `${name} cost`, '', THEME, { size: 15, bold: true, align: 'left' }),
      line: paragraph('line', 15, INKS.text),
      figures: paragraph('figures', 13, INKS.muted),
      pair: paragraph('pair', 14, INKS.green),
    };
  }

  write({ state: { setup, data }, selected }: Controller, kind: string | undefined): void {
    this.button.isVisible = kind !== undefined;
    if (!kind) return;
    const { texts } = this;
    const { name, line, glyph, color } = towerProfile(setup.tuning, kind);
    const { cost } = tierOf(setup.tuning, { kind, tier: 0 });
    const short = cost - data.credits;
    this.button.restyle({ ...THEME.buttons.plain, border: short > 0 ? `${color}55` : color, borderWidth: 2 });
    this.icon.setGlyph(glyph);
    this.icon.color = texts.name.color = color;
    texts.name.text = name;
    texts.cost.text =
      short > 0
        ? t('{cost} ({short} short)', { cost, short })
        : t('{cost, plural, one {# credit} other {# credits}}', { cost });
    texts.cost.color = short > 0 ? INKS.red : INKS.gold;
    texts.line.text = line;
    texts.figures.text = towerFigures(setup.tuning, kind, selected?.plot);
    texts.pair.text = describePartners(setup.tuning, kind);
  }

  /** Returns the height that it needs. */
  placeContents(width: number): number {
    const { name, cost, line, figures, pair } = this.texts;
    const head: Rect = { x: 58, y: 7, width: width - 64, height: 26 };
    place(this.icon, { x: PAD, y: 10, width: 38, height: 38 });
    place(name, head);
    place(cost, { ...head, y: 31, height: 20 });
    return [line, figures, pair].reduce((y, text) => {
      const height = lineCount(text, width - 2 * PAD - 3) * text.fontSizeInPixels * 1.35 + 5;
      place(text, { x: PAD, y, width: width - 2 * PAD, height });
      return y + height;
    }, HEAD);
  }
}

/** The selected tower's two specialisations, side by side. */
export class SpecialiseDialog {
  readonly dialog: Dialog;
  private readonly cards: Card[];

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
  ) {
    const choose = (slot: number): void => {
      const kind = controller.specialisations[slot];
      if (!kind) return;
      this.dialog.close();
      controller.specialise(kind);
    };
    this.dialog = new Dialog(overlay, {
      name: 'specialise',
      title: t('Specialise'),
      low: true,
      keys: { Digit1: () => choose(0), Digit2: () => choose(1) },
      layOut: (room) => this.layOut(room),
    });
    this.cards = [0, 1].map((slot) => new Card(overlay, this.dialog, slot, () => choose(slot)));
  }

  open(): void {
    this.cards.forEach((card, slot) => card.write(this.controller, this.controller.specialisations[slot]));
    this.dialog.open(this.cards[0]?.button);
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const width = Math.min(room.width, 620);
    const [columns, rows] = width > 480 ? [2, 1] : [1, 2];
    const area = { x: margin, y: headHeight, width: width - 2 * margin, height: 0 };
    const cardWidth = cellOf(area, columns, rows, 0, 8).width;
    area.height = rows * (Math.max(...this.cards.map((card) => card.placeContents(cardWidth))) + 8);
    this.cards.forEach(({ button }, index) => place(button, cellOf(area, columns, rows, index, 8)));
    return { width, height: headHeight + area.height + margin };
  }
}

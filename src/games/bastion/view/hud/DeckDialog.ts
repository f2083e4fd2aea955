import { cellOf, type Size } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import type { Card } from '../../rules/tuning';
import { CardButton } from '../cards/CardButton';
import { faceOf } from '../cards/faces';
import type { Controller } from '../Controller';
import { GLYPHS } from '../glyphs';

const MOST = { columns: 6, rows: 3 };
const CELL = { width: 112, height: 150 };

/** The whole deck, one of each card with its count. After a wave it is also where a card is removed. */
export class DeckDialog {
  private readonly dialog: Dialog;
  private readonly cards: CardButton[];
  private readonly nextPage: Button;
  private purpose: 'view' | 'remove' = 'view';
  private page = 0;
  private shown: readonly Card[] = [];

  constructor(
    { overlay }: HudHost,
    private readonly controller: Controller,
  ) {
    const close = (): void => this.dialog.close();
    this.dialog = new Dialog(overlay, {
      name: 'deck',
      title: '',
      layOut: (room) => this.layOut(room),
      keys: { d: close },
    });
    const { panel } = this.dialog;
    this.cards = Array.from(
      { length: MOST.columns * MOST.rows },
      (_, index) => new CardButton(overlay, panel, `deck card ${index + 1}`, () => this.choose(index)),
    );
    const turn = (): void => {
      this.page++;
      this.dialog.layOut();
    };
    this.nextPage = new Button(overlay, panel, {
      name: 'next page',
      hint: t('Next page'),
      icon: GLYPHS.next,
      onPress: turn,
    });
    controller.session.onStart.listen(close);
  }

  open(purpose: 'view' | 'remove'): void {
    const { state } = this.controller;
    this.purpose = purpose;
    this.page = 0;
    this.dialog.title.text =
      purpose === 'remove'
        ? t('Remove which card?')
        : t('Your deck: {cards, plural, one {# card} other {# cards}}', { cards: state.deck.length });
    this.dialog.open();
  }

  private choose(index: number): void {
    const card = this.shown[index];
    if (!card || this.purpose !== 'remove') return;
    this.dialog.close();
    this.controller.session.send({ type: 'remove', card: card.id });
  }

  private layOut(room: Size): Size {
    const { state } = this.controller;
    const { headHeight } = DIALOG;
    const owned = state.deck.map((copy) => state.cardOf(copy));
    const kinds = state.setup.tuning.cards.filter((card) => owned.includes(card));
    const columns = Math.min(
      MOST.columns,
      Math.floor((room.width - 12) / CELL.width),
      Math.max(3, kinds.length),
    );
    const rows = Math.max(
      1,
      Math.min(
        MOST.rows,
        Math.floor((room.height - headHeight - 8) / CELL.height),
        Math.ceil(kinds.length / columns),
      ),
    );
    const width = Math.min(room.width, columns * 150 + 12);
    const height = Math.min(room.height, headHeight + rows * 212 + 8);
    const pages = Math.ceil(kinds.length / (columns * rows));
    this.page %= Math.max(1, pages);
    this.shown = kinds.slice(this.page * columns * rows, (this.page + 1) * columns * rows);
    this.nextPage.isVisible = pages > 1;
    place(this.nextPage, { x: width - 104, y: 7, width: 44, height: 44 });
    for (const [index, button] of this.cards.entries()) {
      const card = this.shown[index];
      button.show(
        card && {
          ...faceOf(state, card),
          capped: false,
          footer: t('{copies} in deck', { copies: owned.filter((other) => other === card).length }),
        },
      );
      button.fit(
        cellOf(
          { x: 6, y: headHeight + 2, width: width - 12, height: height - headHeight - 10 },
          columns,
          rows,
          index,
          2,
        ),
      );
    }
    return { width, height };
  }
}

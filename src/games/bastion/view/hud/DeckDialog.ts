import type { HudHost } from '../../../../shell/game';
import { t } from '../../../../sim/text';
import { faceOf } from '../cards/faces';
import type { Controller } from '../Controller';
import { CardGrid } from './CardGrid';

/** The whole deck, one of each card with its count. After a wave it is also where a card is removed. */
export class DeckDialog {
  private readonly grid: CardGrid;

  constructor(
    { overlay }: HudHost,
    private readonly controller: Controller,
  ) {
    this.grid = new CardGrid(overlay, 'deck', 'd');
    controller.session.onStart.listen(() => this.grid.dialog.close());
  }

  open(purpose: 'view' | 'remove'): void {
    const { state, session } = this.controller;
    const owned = state.deck.map((copy) => state.cardOf(copy));
    const remove = (card: string): void => {
      this.grid.dialog.close();
      session.send({ type: 'remove', card });
    };
    this.grid.open(
      purpose === 'remove'
        ? t('Remove which card?')
        : t('Your deck: {cards, plural, one {# card} other {# cards}}', { cards: owned.length }),
      state.setup.tuning.cards
        .filter((card) => owned.includes(card))
        .map((card) => ({
          face: {
            ...faceOf(state, card),
            warns: false,
            footer: t('{copies} in deck', { copies: owned.filter((other) => other === card).length }),
          },
          onPress: () => purpose === 'remove' && remove(card.id),
        })),
    );
  }
}

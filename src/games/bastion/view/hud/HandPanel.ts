import type { HudHost } from '../../../../shell/game';
import { PaceButtons } from '../../../../shell/hud/PaceButtons';
import type { GameSession } from '../../../../shell/session/Session';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import type { HandController } from '../HandController';
import { THEME } from '../theme';
import { Gauges, type Readings } from './Gauges';
import { Hand } from './Hand';
import type { HudLayout } from './layout';

/** The controls that both sieges have: the gauges, the two piles, the hand and the pace buttons. */
export class HandPanel {
  readonly hand: Hand;
  private readonly gauges: Gauges;
  private readonly deck: Button;
  private readonly discard: Button;
  private readonly pace: PaceButtons;

  constructor(
    host: HudHost,
    private readonly controller: HandController & { readonly session: GameSession },
    showDeck: () => void,
    parent = host.overlay.root,
  ) {
    const { overlay } = host;
    this.gauges = new Gauges(overlay, parent);
    this.deck = new Button(overlay, parent, {
      name: 'deck',
      hint: t('See your deck (D)'),
      onPress: showDeck,
    });
    this.discard = new Button(overlay, parent, {
      name: 'discard',
      hint: t('Swap a card for the next one'),
      onPress: () => controller.pressDiscardPile(),
    });
    this.hand = new Hand(host, controller, parent);
    this.pace = new PaceButtons(host, controller.session, parent);
  }

  place(layout: HudLayout): void {
    for (const part of [this.gauges, this.hand, this.pace]) part.place(layout);
    place(this.deck, layout.deck);
    place(this.discard, layout.discard);
  }

  update(seconds: number, readings: Readings): void {
    const { deck, discard } = this;
    const { toDraw, discardCost, showsEnergy } = readings;
    this.gauges.update(readings);
    this.hand.update(seconds);
    this.pace.update();
    deck.setText(t('Deck'), toDraw > 0 ? t('{cards} to draw', { cards: toDraw }) : t('Reshuffles'));
    discard.setText(t('Discard'), t('{energy} energy', { energy: discardCost }));
    deck.isVisible = discard.isVisible = showsEnergy;
    discard.restyle(this.controller.discarding ? THEME.buttons.chosen : THEME.buttons.plain);
  }
}

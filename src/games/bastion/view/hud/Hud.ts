import type { PlayArea } from '../../../../render/camera/framing';
import { centred } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { PaceButtons } from '../../../../shell/hud/PaceButtons';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import { TitleCard } from '../../../../ui/widgets/TitleCard';
import { Toast } from '../../../../ui/widgets/Toast';
import type { BastionEvent } from '../../rules/model';
import type { Controller } from '../Controller';
import { INKS, THEME } from '../theme';
import { Gauges } from './Gauges';
import { Hand } from './Hand';
import { layOutHud } from './layout';

const { plain, primary, chosen } = THEME.buttons;

export class Hud {
  readonly toast: Toast;
  readonly hand: Hand;
  private readonly gauges: Gauges;
  private readonly title: TitleCard;
  private readonly pace: PaceButtons;
  private readonly buttons: Record<'deck' | 'discard' | 'start', Button>;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    showDeck: () => void,
  ) {
    const { overlay } = host;
    const { root } = overlay;
    this.title = new TitleCard(overlay, t('LAST BASTION'), INKS.gold);
    this.gauges = new Gauges(overlay, controller);
    this.buttons = {
      start: new Button(overlay, root, {
        name: 'start',
        skin: primary,
        textSize: 24,
        onPress: () => controller.start(),
      }),
      deck: new Button(overlay, root, { name: 'deck', hint: t('See your deck (D)'), onPress: showDeck }),
      discard: new Button(overlay, root, {
        name: 'discard',
        hint: t('Swap a card for the next one'),
        onPress: () => controller.pressDiscardPile(),
      }),
    };
    this.hand = new Hand(host, controller);
    this.pace = new PaceButtons(host, controller.session);
    this.toast = new Toast(overlay, THEME.panel, 18);
  }

  /** Returns the room that is left for the arena. */
  layOut(): PlayArea {
    const layout = layOutHud(this.host.overlay.size);
    const { deck, discard, start } = this.buttons;
    this.gauges.place(layout);
    this.title.place(layout.title);
    this.hand.place(layout);
    this.pace.place(layout);
    place(deck, layout.deck);
    place(discard, layout.discard);
    place(start, centred({ width: 270, height: 76 }, layout.hand));
    this.toast.place(layout.toastLane);
    return layout.playArea;
  }

  react(event: BastionEvent): void {
    this.hand.react(event);
  }

  update(seconds: number): void {
    const { state, discarding } = this.controller;
    const { phase, drawPile } = state.data;
    const { deck, discard, start } = this.buttons;

    this.gauges.update();
    this.hand.update(seconds);
    this.pace.update();
    deck.setText(
      t('Deck'),
      drawPile.length > 0 ? t('{cards} to draw', { cards: drawPile.length }) : t('Reshuffles'),
    );
    discard.setText(t('Discard'), t('{energy} energy', { energy: state.setup.tuning.energy.discardCost }));
    deck.isVisible = discard.isVisible = phase !== 'ready';
    discard.restyle(discarding ? chosen : plain);
    start.isVisible = phase === 'ready' && this.controller.session.awaitsPlayer;
    this.title.show(start.isVisible ? t('One keep. One deck. No way out.') : undefined);
    if (start.isVisible) start.setText(t('Sound the horn'), this.goal);
  }

  private get goal(): string {
    const {
      origin,
      seed,
      waves: { length: waves },
    } = this.controller.state.setup;
    const { wavesCleared = 0, health = 0 } = this.controller.campaign.recordsOn(origin.id, seed);
    if (health > 0) return t('Best: held with {health} health', { health });
    return wavesCleared > 0
      ? t('Best: {wavesCleared} of {waves, plural, one {# wave} other {# waves}}', { wavesCleared, waves })
      : t('Hold the keep for {waves, plural, one {# wave} other {# waves}}', { waves });
  }
}

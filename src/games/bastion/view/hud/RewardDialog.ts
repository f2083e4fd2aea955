import { clamp } from '../../../../render/motion';
import { cellOf, type Size } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { ICONS } from '../../../../ui/widgets/icons';
import { CardButton } from '../cards/CardButton';
import { faceOf } from '../cards/faces';
import type { Controller } from '../Controller';
import type { DeckDialog } from './DeckDialog';
import { paintWaveTrack } from './waveTrack';

const CHOICES = [0, 1, 2];
/** Time to see the last enemy fall, and for a hand that was still clicking to stop. */
const DELAY_SECONDS = 0.9;

/** Between waves: a card for the deck or one out of it, and after a champion a lasting upgrade. */
export class RewardDialog {
  private readonly dialog: Dialog;
  private readonly cards: CardButton[];
  private readonly others: Record<'deck' | 'remove' | 'skip', Button>;
  private readonly menu: Button;
  private readonly track: Drawing;
  private waitedSeconds = 0;
  private shownFor = '';

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    deck: DeckDialog,
  ) {
    const { overlay } = host;
    const take = (choice: number) => (): unknown => controller.session.send({ type: 'take', choice });
    const keys = {
      ...Object.fromEntries(CHOICES.map((choice) => [`Digit${choice + 1}`, take(choice)])),
      d: () => deck.open('view'),
    };
    this.dialog = new Dialog(overlay, {
      name: 'reward',
      title: '',
      mustAnswer: true,
      keys,
      layOut: (room) => this.layOut(room),
    });
    const { panel } = this.dialog;
    this.track = new Drawing(panel, 'waves to come', (canvas, size) =>
      paintWaveTrack(canvas, size, controller.state),
    );
    this.cards = CHOICES.map(
      (choice) => new CardButton(overlay, panel, `reward ${choice + 1}`, take(choice)),
    );
    this.others = {
      deck: new Button(overlay, panel, {
        name: 'view deck',
        text: t('View deck'),
        onPress: () => deck.open('view'),
      }),
      remove: new Button(overlay, panel, {
        name: 'remove card',
        text: t('Remove a card'),
        onPress: () => deck.open('remove'),
      }),
      skip: new Button(overlay, panel, {
        name: 'skip',
        onPress: () => controller.session.send({ type: 'skip' }),
      }),
    };
    this.menu = new Button(overlay, panel, {
      name: 'reward menu',
      hint: t('Menu (O)'),
      icon: ICONS.menu,
      onPress: () => host.openMenu(),
    });
    controller.session.onStart.listen(() => {
      this.waitedSeconds = 0;
      this.update(0);
    });
  }

  update(seconds: number): void {
    const { state, session } = this.controller;
    const { phase, wave, offer, outcome } = state.data;
    const waiting =
      outcome === 'playing' && (phase === 'reward' || phase === 'upgrade') && session.awaitsPlayer;
    this.waitedSeconds = waiting ? this.waitedSeconds + seconds : 0;
    const wanted = this.waitedSeconds > DELAY_SECONDS ? `${phase} ${wave}` : '';
    if (wanted) this.deal();
    if (wanted === this.shownFor) return;
    this.shownFor = wanted;
    if (!wanted) return this.dialog.close();

    const { tuning } = state.setup;
    const items = phase === 'upgrade' ? tuning.upgrades : offer.map((type) => state.cardOf({ type }));
    this.cards.forEach((button, choice) => button.show(items[choice] && faceOf(state, items[choice])));
    this.others.skip.setText(t('Skip'), t('On to wave {wave}', { wave: wave + 1 }));
    this.others.skip.isVisible = phase === 'reward';
    this.others.remove.isVisible = phase === 'reward' && state.deck.length > tuning.rewards.smallestDeck;
    this.dialog.title.text =
      phase === 'upgrade'
        ? t('Champion slain: improve the keep')
        : t('Wave {wave} held: take a card', { wave });
    this.dialog.open(this.cards[0]);
  }

  /** The cards turn face up, one after another. */
  private deal(): void {
    const seconds = this.host.overlay.reducedMotion ? Infinity : this.waitedSeconds - DELAY_SECONDS;
    this.cards.forEach((card, index) => card.turn(clamp((seconds - index * 0.09) / 0.25, 0, 1)));
  }

  private layOut(room: Size): Size {
    const { headHeight } = DIALOG;
    const width = Math.min(room.width, 620);
    const height = Math.min(room.height, headHeight + width * 0.47 + 100);
    const foot = { x: 10, y: height - 58, width: width - 20, height: 46 };
    const row = { ...foot, y: headHeight + 24, height: foot.y - headHeight - 32 };
    place(this.track, { x: 14, y: headHeight - 6, width: Math.min(width - 28, 360), height: 26 });
    this.dialog.title.fontSizeInPixels = width < 500 ? 18 : 22;
    this.cards.forEach((card, index) => card.fit(cellOf(row, CHOICES.length, 1, index, 2)));
    Object.values(this.others).forEach((button, index) => place(button, cellOf(foot, 3, 1, index, 8)));
    place(this.menu, { x: width - 52, y: 7, width: 44, height: 44 });
    return { width, height };
  }
}

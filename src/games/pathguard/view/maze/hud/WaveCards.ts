import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { t } from '../../../../../sim/text';
import { place, type Overlay } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Drawing } from '../../../../../ui/widgets/Drawing';
import { enemyType, type Wave } from '../../../rules/maze/setup';
import { INKS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { enemyName } from '../looks';
import type { HudLayout } from './layout';
import { paintPacks } from './paintPacks';

const CHOSEN = { ...THEME.buttons.plain, border: INKS.gold, borderWidth: 3 };

interface Card {
  readonly button: Button;
  readonly packs: Drawing;
  readonly caption: TextBlock;
  wave?: Wave;
}

/** The next wave. A press opens the list of all waves, or in Endless chooses one of the two. */
export class WaveCards {
  private readonly cards: Card[];
  private layout: HudLayout | undefined;

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
    openBriefing: () => void,
  ) {
    this.cards = [0, 1].map((offer) => {
      const name = `wave card ${offer + 1}`;
      const isChoice = (): boolean => controller.isBuilding && offer !== controller.state.data.offer;
      const button = new Button(overlay, overlay.root, {
        name,
        hint: offer === 0 ? t('Waves and handbook (B)') : t('Choose the other wave (C)'),
        onPress: () => (isChoice() ? controller.choose(offer) : openBriefing()),
      });
      const packs = new Drawing(button, `${name} packs`, (canvas, { width, height }) =>
        paintPacks(canvas, controller.state.setup, this.cards[offer]?.wave?.packs ?? [], {
          x: 6,
          y: 3,
          width: width - 10,
          height: height - 22,
        }),
      );
      const caption = addLabel(button, `${name} figures`, '', THEME, {
        size: 12,
        align: 'left',
        color: THEME.mutedInk,
      });
      return { button, packs, caption };
    });
  }

  place(layout: HudLayout): void {
    this.layout = layout;
    for (const card of this.cards) card.wave = undefined;
  }

  update(): void {
    const { state, session } = this.controller;
    const { offers, data, setup } = state;
    for (const [offer, card] of this.cards.entries()) {
      const { button, packs, caption } = card;
      const wave = offers[offer];
      button.isVisible = wave !== undefined && !session.page && !(data.waveActive && offer !== data.offer);
      button.restyle(offers.length > 1 && offer === data.offer ? CHOSEN : THEME.buttons.plain);
      if (!wave || wave === card.wave || !this.layout) continue;
      card.wave = wave;
      const rect = offers.length > 1 ? (this.layout.cards[offer] as HudLayout['card']) : this.layout.card;
      const reward = data.wave === setup.waves.length ? 0 : wave.reward;
      place(button, rect);
      place(caption, { x: 8, y: rect.height - 20, width: rect.width - 14, height: 16 });
      caption.text = t('Health ×{toughness}{reward, plural, =0 {} other { · pays #}}', {
        toughness: Math.round(10 * wave.toughness) / 10,
        reward,
      });
      button.spoken = [
        ...wave.packs.map(({ kind, count }) => `${count} × ${enemyName(enemyType(setup.tuning, kind))}`),
        caption.text,
      ].join(', ');
      packs.markAsDirty();
    }
  }
}

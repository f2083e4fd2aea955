import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { Ending } from '../../../../shell/hud/Ending';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { plural } from '../../../../ui/text/plural';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { ENEMY_KINDS, type EnemyKind } from '../../rules/tuning';
import type { Controller } from '../Controller';
import { beats, resultOf } from '../progress';
import { INKS, THEME } from '../theme';
import { paintWaveTrack } from './waveTrack';

const LESSONS: Record<EnemyKind, string> = {
  raider: 'Raiders did the most harm. Blast them in packs, or speed up your blades.',
  archer: 'Archers did the most harm. Arrows, hooks and aimed cards reach them.',
  brute: 'Brutes did the most harm. Stun them, or sharpen up before they arrive.',
  champion: 'Champions did the most harm. Save a Stun and some energy for them.',
};

export class EndDialog extends Ending {
  private readonly lines: readonly TextBlock[];
  private readonly track: Drawing;

  constructor(
    host: HudHost,
    private readonly controller: Controller,
    newSiege: () => void,
  ) {
    super(host, controller, {
      delaySeconds: 1.8,
      largest: { width: 440, height: 262 },
      low: true,
      hasStars: false,
      other: { name: 'new siege', text: 'New siege', onPress: newSiege },
    });
    const { panel } = this.dialog;
    this.track = new Drawing(panel, 'wave track', (canvas, size) =>
      paintWaveTrack(canvas, size, controller.state),
    );
    this.lines = [
      addLabel(panel, 'verdict', '', THEME, {
        size: 18,
        bold: true,
        color: INKS.gold,
        align: 'left',
        wrap: true,
      }),
      addLabel(panel, 'tally', '', THEME, { size: 15, align: 'left', wrap: true }),
      addLabel(panel, 'lesson', '', THEME, { size: 15, color: INKS.muted, align: 'left', wrap: true }),
    ];
  }

  protected write(): void {
    const { state, session } = this.controller;
    const result = resultOf(state);
    const { outcome, wave, kills, cardsPlayed, damageTaken } = state.data;
    const won = outcome === 'won';
    const newBest = session.setsRecords && beats(result, session.bestBefore);
    const worst = ENEMY_KINDS.reduce((a, b) => (damageTaken[b] > damageTaken[a] ? b : a));
    this.dialog.title.text = won ? 'The bastion stands' : 'The bastion falls';
    this.dialog.title.color = won ? INKS.gold : INKS.blood;
    const texts = [
      `${won ? `Held with ${result.health} health` : `Overrun in wave ${wave}`}${newBest ? ' · New best!' : ''}`,
      `${plural(kills, 'foe')} slain · ${plural(cardsPlayed, 'card')} played · a deck of ${state.deck.length}`,
      won
        ? 'Each siege deals other cards. Try another build.'
        : cardsPlayed < 3 * wave
          ? 'The keep cannot hold alone. Play cards whenever you have the energy.'
          : LESSONS[worst],
    ];
    this.lines.forEach((line, index) => (line.text = texts[index] ?? ''));
  }

  protected placeBody(body: Rect): void {
    [this.track, ...this.lines].forEach((part, index) => place(part, cellOf(body, 1, 4, index, 0)));
  }
}

import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect } from '../../../../render/rect';
import { beats } from '../../../../shell/campaign/results';
import type { HudHost } from '../../../../shell/game';
import { Ending } from '../../../../shell/hud/Ending';
import { kindsOf } from '../../../../sim/levels/content';
import { t, msg, type Text } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { type EnemyLook, enemyType } from '../../rules/tuning';
import { CATALOG } from '../catalog';
import type { Controller } from '../Controller';
import { describeWin } from '../resultText';
import { INKS, THEME } from '../theme';
import { paintWaveTrack } from './waveTrack';

const LESSONS: Record<EnemyLook, Text> = {
  raider: msg('Raiders did the most harm. Blast them in packs, or speed up your blades.'),
  archer: msg('Archers did the most harm. Arrows, hooks and aimed cards reach them.'),
  brute: msg('Brutes did the most harm. Stun them, or sharpen up before they arrive.'),
  champion: msg('Champions did the most harm. Save a Stun and some energy for them.'),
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
      other: { name: 'new siege', text: t('New siege'), onPress: newSiege },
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
    const result = CATALOG.recordsOf(state);
    const { outcome, wave, kills, cardsPlayed, damageTaken, health } = state.data;
    const won = outcome === 'won';
    const newBest = session.setsRecords && beats(result, session.bestBefore);
    const { tuning } = state.setup;
    const worst = kindsOf(tuning.enemies).reduce((a, b) =>
      (damageTaken[b] ?? 0) > (damageTaken[a] ?? 0) ? b : a,
    );
    const verdict = won ? describeWin(Math.ceil(health)) : t('Overrun in wave {wave}', { wave });
    this.dialog.title.text = won ? t('The bastion stands') : t('The bastion falls');
    this.dialog.title.color = won ? INKS.gold : INKS.blood;
    const texts = [
      newBest ? `${verdict} · ${t('New best!')}` : verdict,
      t(
        '{kills, plural, one {# foe} other {# foes}} slain · {cardsPlayed, plural, one {# card} other {# cards}} played · a deck of {deck}',
        { kills, cardsPlayed, deck: state.deck.length },
      ),
      won
        ? t('Each siege deals other cards. Try another build.')
        : cardsPlayed < 3 * wave
          ? t('The keep cannot hold alone. Play cards whenever you have the energy.')
          : t(LESSONS[enemyType(tuning, worst).look]),
    ];
    this.lines.forEach((line, index) => (line.text = texts[index] ?? ''));
  }

  protected placeBody(body: Rect): void {
    [this.track, ...this.lines].forEach((part, index) => place(part, cellOf(body, 1, 4, index, 0)));
  }
}

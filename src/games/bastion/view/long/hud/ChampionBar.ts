import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../../render/rect';
import { t } from '../../../../../sim/text';
import { place, type Overlay } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Drawing } from '../../../../../ui/widgets/Drawing';
import { Panel } from '../../../../../ui/widgets/Panel';
import { breakPointOf, moveOf } from '../../../rules/long/fight/attacks';
import type { LongState } from '../../../rules/long/LongState';
import { bar } from '../../hud/Gauges';
import { INKS, THEME } from '../../theme';
import { enemyName } from '../cards/faces';
import { MOVES } from '../looks';

/** The wind-up's bar moves in this many steps, since each one repaints the panel. */
const STEPS = 24;

/** A champion's name and health, its next move, and the damage that would break that move off. */
export class ChampionBar {
  readonly panel: Panel;
  private readonly bars: Drawing;
  private readonly texts: Record<'name' | 'move' | 'answer', TextBlock>;
  private shares = { health: 1, windUp: 0 };

  constructor(
    private readonly overlay: Overlay,
    parent: Container,
  ) {
    const panel = (this.panel = new Panel(parent, 'champion', {
      ...THEME.panel,
      border: '#b784ff',
    }).letPressesThrough());
    this.bars = new Drawing(panel, 'champion bars', (canvas, { width }) => {
      for (const [y, share, color] of [
        [0, this.shares.health, '#6b3fb8'],
        [21, this.shares.windUp, '#a82a1c'],
      ] as const) {
        bar(canvas, { x: 0, y, width, height: 19 }, '#150806');
        bar(canvas, { x: 0, y, width: width * share, height: 19 }, color);
      }
    });
    this.texts = {
      name: addLabel(panel, 'champion name', '', THEME, { size: 14, bold: true }),
      move: addLabel(panel, 'champion move', '', THEME, { size: 13, bold: true, align: 'left' }),
      answer: addLabel(panel, 'champion answer', '', THEME, { size: 12, color: INKS.gold, align: 'right' }),
    };
  }

  place(rect: Rect): void {
    const width = rect.width - 10;
    place(this.panel, rect);
    place(this.bars, { x: 5, y: 5, width, height: 40 });
    place(this.texts.name, { x: 5, y: 5, width, height: 19 });
    place(this.texts.move, { x: 9, y: 26, width: 0.52 * width, height: 19 });
    place(this.texts.answer, { x: 9 + 0.52 * width, y: 26, width: 0.48 * width - 8, height: 19 });
  }

  update(state: LongState): void {
    const champion = state.data.enemies.find((enemy) => state.typeOf(enemy).champion);
    this.panel.isVisible = champion !== undefined;
    if (!champion) return;
    const { health, fullHealth, windUp, stagger } = champion;
    const type = state.typeOf(champion);
    const move = moveOf(type, champion);
    const damage = Math.ceil(breakPointOf(state.world, move) - stagger);
    const shares = { health: health / fullHealth, windUp: Math.ceil(windUp * STEPS) / STEPS };
    this.overlay.partialRepaint.within(this.panel, () => {
      if (shares.windUp !== this.shares.windUp) this.bars.markAsDirty();
      this.shares = shares;
      this.texts.name.text = `${enemyName(type)}  ${Math.ceil(health)}`;
      this.texts.move.text = t(MOVES[move.type], { amount: move.amount });
      this.texts.answer.text =
        windUp > 0 ? t('Stun, or deal {damage}', { damage }) : champion.station < 0 ? '' : t('Coming next');
    });
  }
}

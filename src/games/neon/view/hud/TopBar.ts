import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../render/rect';
import { t, msg, type Text } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Panel } from '../../../../ui/widgets/Panel';
import type { NeonState } from '../../rules/NeonState';
import { INKS, THEME } from '../theme';

interface Figure {
  readonly name: string;
  readonly label: Text;
  /** Its share of the bar's width. */
  readonly share: number;
  readonly ink: (state: NeonState) => string;
  readonly value: (state: NeonState) => string | number;
}

const FEW_LIVES = 5;
const ALARMED = { ...THEME.panel, fill: '#2a0818', border: INKS.red, borderWidth: 2 };

const FIGURES: readonly Figure[] = [
  {
    name: 'lives',
    label: msg('Lives'),
    share: 0.17,
    ink: ({ data }) => (data.lives > FEW_LIVES ? INKS.green : INKS.red),
    value: ({ data }) => data.lives,
  },
  {
    name: 'credits',
    label: msg('Credits'),
    share: 0.2,
    ink: () => INKS.gold,
    value: ({ data }) => data.credits,
  },
  {
    name: 'wave',
    label: msg('Wave'),
    share: 0.24,
    ink: () => INKS.cyan,
    value: ({ wave, setup, data }) => (data.mission?.endless ? wave : `${wave} / ${setup.waves.length}`),
  },
  {
    name: 'enemies',
    label: msg('Enemies Remaining'),
    share: 0.39,
    ink: () => INKS.pink,
    value: ({ remaining }) => remaining,
  },
];

export class TopBar {
  private readonly panel: Panel;
  private readonly cells: { figure: Figure; label: TextBlock; value: TextBlock }[];

  constructor(private readonly overlay: Overlay) {
    const panel = (this.panel = new Panel(overlay.root, 'top bar', THEME.panel));
    this.cells = FIGURES.map((figure) => {
      const { name } = figure;
      const label = addLabel(panel, `${name} label`, t(figure.label), THEME, {
        size: 13,
        color: INKS.muted,
      });
      return { figure, label, value: addLabel(panel, name, '', THEME, { size: 22, bold: true }) };
    });
  }

  place(rect: Rect): void {
    place(this.panel, rect);
    let x = 2;
    for (const { figure, label, value } of this.cells) {
      const cell = { x, width: (rect.width - 4) * figure.share };
      x += cell.width;
      label.fontSizeInPixels = rect.width < 300 ? 12 : 13;
      place(label, { ...cell, y: rect.height > 48 ? 5 : 3, height: 15 });
      place(value, { ...cell, y: 18, height: rect.height - 21 });
      value.fontSizeInPixels = rect.height > 48 ? 28 : 21;
    }
  }

  update(state: NeonState): void {
    this.panel.setSkin(state.data.lives > FEW_LIVES ? THEME.panel : ALARMED);
    this.overlay.partialRepaint.within(this.panel, () => {
      for (const { figure, value } of this.cells) {
        value.text = String(figure.value(state));
        value.color = figure.ink(state);
      }
    });
  }
}

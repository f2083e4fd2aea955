import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect } from '../../../../stage/rect';
import { addLabel } from '../../../../ui/label';
import { place, type Overlay } from '../../../../ui/Overlay';
import { Plate } from '../../../../ui/Plate';
import type { NeonState } from '../../rules/NeonState';
import { INKS, THEME } from '../theme';

interface Figure {
  readonly name: string;
  /** Its label where there is room. */
  readonly inFull?: string;
  readonly ink: (state: NeonState) => string;
  readonly value: (state: NeonState) => string | number;
}

const FEW_LIVES = 5;

const FIGURES: readonly Figure[] = [
  {
    name: 'Lives',
    ink: ({ data }) => (data.lives > FEW_LIVES ? INKS.green : INKS.red),
    value: ({ data }) => data.lives,
  },
  { name: 'Credits', ink: () => INKS.gold, value: ({ data }) => data.credits },
  { name: 'Wave', ink: () => INKS.cyan, value: ({ wave, setup }) => `${wave} / ${setup.waves.length}` },
  { name: 'Enemies', inFull: 'Enemies Remaining', ink: () => INKS.pink, value: ({ remaining }) => remaining },
];

export class TopBar {
  private readonly plate: Plate;
  private readonly cells: { figure: Figure; label: TextBlock; value: TextBlock }[];

  constructor(private readonly overlay: Overlay) {
    const plate = (this.plate = new Plate(overlay.root, 'top bar', THEME.panel));
    this.cells = FIGURES.map((figure) => {
      const name = figure.name.toLowerCase();
      const label = addLabel(plate, `${name} label`, figure.name, THEME, { size: 13, color: INKS.muted });
      return { figure, label, value: addLabel(plate, name, '', THEME, { size: 22, bold: true }) };
    });
  }

  place(rect: Rect): void {
    place(this.plate, rect);
    for (const [index, { figure, label, value }] of this.cells.entries()) {
      const cell = cellOf({ ...rect, x: 0, y: 0 }, FIGURES.length, 1, index, 0);
      label.text = (cell.width >= 110 && figure.inFull) || figure.name;
      place(label, { ...cell, y: rect.height > 48 ? 6 : 4, height: 15 });
      place(value, { ...cell, y: 19, height: rect.height - 19 });
      value.fontSizeInPixels = rect.height > 48 ? 28 : 21;
    }
  }

  update(state: NeonState): void {
    this.overlay.patches.within(this.plate, () => {
      for (const { figure, value } of this.cells) {
        value.text = String(figure.value(state));
        value.color = figure.ink(state);
      }
    });
  }
}

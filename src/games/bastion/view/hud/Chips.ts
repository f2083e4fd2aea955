import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../render/rect';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel, textWidth } from '../../../../ui/text/label';
import { Panel } from '../../../../ui/widgets/Panel';
import { INKS, THEME } from '../theme';

const CHIP = { ...THEME.panel, radius: 6, ink: INKS.gold };
const HEIGHT = 19;
const GAP = 2;

/** What is in force, as chips that flow in lines. Those that find no room are left out. */
export class Chips {
  private readonly chips: { panel: Panel; label: TextBlock }[];
  private area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private written = '';

  constructor(overlay: Overlay, names: readonly string[]) {
    this.chips = names.map((name) => {
      const panel = new Panel(overlay.root, name, CHIP).letPressesThrough();
      return { panel, label: addLabel(panel, `${name} text`, '', THEME, { size: 12, color: CHIP.ink }) };
    });
  }

  place(area: Rect): void {
    this.area = area;
    this.written = '';
  }

  /** `write` is called only when `facts` change. It gives each chip's words, and an empty chip is hidden. */
  update(facts: string, write: () => readonly string[]): void {
    if (facts === this.written) return;
    this.written = facts;
    const { area } = this;
    const texts = write();
    let { x, y } = area;
    for (const [index, { panel, label }] of this.chips.entries()) {
      const isUsed = (label.text = texts[index] ?? '') !== '';
      const width = textWidth(label) + 12;
      if (isUsed && x > area.x && x + width > area.x + area.width) [x, y] = [area.x, y + HEIGHT + GAP];
      place(panel, { x, y, width, height: HEIGHT }).isVisible = isUsed && y + HEIGHT <= area.y + area.height;
      if (isUsed) x += width + GAP;
    }
  }
}

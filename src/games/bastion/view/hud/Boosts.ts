import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../render/rect';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel, textWidth } from '../../../../ui/text/label';
import { Panel } from '../../../../ui/widgets/Panel';
import type { BastionState } from '../../rules/BastionState';
import { STATS } from '../../rules/tuning';
import { describeBoost } from '../cards/faces';
import { INKS, THEME } from '../theme';

const CHIP = { ...THEME.panel, radius: 6, ink: INKS.gold };
const HEIGHT = 19;
const GAP = 2;

/** The boosts in force, as chips that flow in lines. Those that find no room are left out. */
export class Boosts {
  private readonly chips: { panel: Panel; label: TextBlock }[];
  private area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private written = '';
  private shown: BastionState | undefined;

  constructor(overlay: Overlay) {
    this.chips = STATS.map((stat) => {
      const panel = new Panel(overlay.root, `${stat} boost`, CHIP).letPressesThrough();
      return {
        panel,
        label: addLabel(panel, `${stat} boost text`, '', THEME, { size: 12, color: CHIP.ink }),
      };
    });
  }

  place(area: Rect): void {
    this.area = area;
    this.written = '';
  }

  update(state: BastionState): void {
    const { area } = this;
    const { cardsPlayed, wave, phase, outcome } = state.data;
    // A boost comes with a card or an upgrade, and goes with the wave.
    const facts = `${cardsPlayed} ${wave} ${phase} ${outcome}`;
    if (facts === this.written && state === this.shown) return;
    [this.written, this.shown] = [facts, state];
    const gains = STATS.map((stat) => state.stat(stat) - state.setup.tuning.stats[stat].base);
    let { x, y } = area;
    for (const [index, stat] of STATS.entries()) {
      const [chip, gain = 0] = [this.chips[index], gains[index]];
      if (!chip) continue;
      chip.label.text = describeBoost(stat, gain);
      const width = textWidth(chip.label) + 12;
      if (gain > 0 && x > area.x && x + width > area.x + area.width) [x, y] = [area.x, y + HEIGHT + GAP];
      place(chip.panel, { x, y, width, height: HEIGHT }).isVisible =
        gain > 0 && y + HEIGHT <= area.y + area.height;
      if (gain > 0) x += width + GAP;
    }
  }
}

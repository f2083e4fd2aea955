import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { clamp } from '../../render/motion';
import { isShown, place, type Overlay } from '../Overlay';
import { addLabel, textWidth } from '../text/label';
import { Panel } from './Panel';

const DELAY_SECONDS = 0.45;
const HEIGHT = 28;
const GAP = 8;

/** Names the button that a mouse rests on, if it has a hint. */
export class Tooltip {
  private readonly panel: Panel;
  private readonly label: TextBlock;
  private restedSeconds = 0;

  constructor(private readonly overlay: Overlay) {
    const { theme } = overlay;
    const skin = { ...theme.dialog, radius: 7, drop: undefined };
    this.panel = new Panel(overlay.root, 'tooltip', skin).letPressesThrough();
    this.panel.zIndex = 1000;
    this.panel.isVisible = false;
    this.label = addLabel(this.panel, 'tooltip text', '', theme, { size: 14 });
    overlay.onFrame.listen((seconds) => this.update(seconds));
  }

  private update(seconds: number): void {
    const { hovered, size, dialogs } = this.overlay;
    const hint = dialogs.length === 0 && hovered && isShown(hovered) ? hovered.hint : undefined;
    this.restedSeconds = hint ? this.restedSeconds + seconds : 0;
    const due = this.restedSeconds > DELAY_SECONDS;
    if (due && hovered && hint && (hint !== this.label.text || !this.panel.isVisible)) {
      this.label.text = hint;
      const width = textWidth(this.label) + 20;
      const away = (hovered.heightInPixels + HEIGHT) / 2 + GAP;
      const y = hovered.centerY + (hovered.centerY < size.height / 2 ? away : -away) - HEIGHT / 2;
      const x = clamp(hovered.centerX - width / 2, GAP, size.width - width - GAP);
      place(this.panel, { x, y, width, height: HEIGHT });
    }
    this.panel.isVisible = due;
  }
}

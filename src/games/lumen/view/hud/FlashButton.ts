import type { Size } from '../../../../render/rect';
import { t } from '../../../../sim/text';
import type { Overlay } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { GLYPHS } from '../glyphs';
import { INKS, THEME } from '../theme';

/** The ring moves in this many steps, since each one repaints the button. */
const RING_STEPS = 40;
const METER = { ...THEME.buttons.plain, radius: 38, ink: INKS.mist };
export const ROUND_PRIMARY = { ...THEME.buttons.primary, radius: 38 };

/** A ring round it fills as Flash charges. */
export class FlashButton {
  readonly button: Button;
  private readonly ring: Drawing;
  private steps = 0;

  constructor(
    private readonly overlay: Overlay,
    onPress: () => void,
  ) {
    this.button = new Button(overlay, overlay.root, {
      name: 'flash',
      hint: t('Burns every shadow, once it is full (Space)'),
      icon: GLYPHS.flash,
      text: t('Flash'),
      textSize: 13,
      skin: METER,
      onPress,
    });
    this.ring = new Drawing(this.button, 'flash ring', (canvas, size) => this.paintRing(canvas, size));
  }

  update(charge: number): void {
    const steps = Math.floor(charge * RING_STEPS);
    if (steps !== this.steps) this.overlay.partialRepaint.within(this.button, () => this.ring.markAsDirty());
    this.steps = steps;
    this.button.restyle(charge === 1 ? ROUND_PRIMARY : METER);
  }

  private paintRing(canvas: CanvasRenderingContext2D, { width }: Size): void {
    const share = this.steps / RING_STEPS;
    canvas.lineWidth = 5;
    canvas.beginPath();
    canvas.arc(width / 2, width / 2, width / 2 - 3, 0, 2 * Math.PI);
    canvas.strokeStyle = INKS.cold;
    canvas.stroke();
    canvas.beginPath();
    canvas.arc(width / 2, width / 2, width / 2 - 3, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    canvas.strokeStyle = share < 1 ? INKS.lamp : '#ffffff';
    canvas.stroke();
  }
}

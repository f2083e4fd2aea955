import { Control } from '@babylonjs/gui/2D/controls/control';
import { cellOf, type Size } from '../../../../render/rect';
import { t } from '../../../../sim/text';
import type { Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Panel } from '../../../../ui/widgets/Panel';
import type { LumenState } from '../../rules/LumenState';
import { INKS, THEME } from '../theme';

type Segment = 'lit' | 'warming' | 'spare' | 'none';

/** One segment for each slot of power that the night has. */
export class PowerColumn extends Panel {
  private segments: Segment[] = [];

  constructor(private readonly overlay: Overlay) {
    super(overlay.root, 'power', { ...THEME.panel, radius: 10 });
    new Drawing(this, 'power segments', (canvas, size) => this.paint(canvas, size));
    const name = addLabel(this, 'power name', t('Power'), THEME, { size: 12, color: INKS.mist });
    name.textVerticalAlignment = Control.VERTICAL_ALIGNMENT_BOTTOM;
    name.topInPixels = -3;
  }

  update({ data, setup }: LumenState): void {
    const lit = data.fixtures.reduce((sum, fixture) => sum + fixture.lit, 0);
    const placed = data.fixtures.reduce((sum, { slots }) => sum + slots.length, 0);
    const length = setup.supply?.slots ?? setup.gifts.filter(({ kind }) => kind === 'slot').length;
    const segments = Array.from({ length }, (_, index): Segment =>
      index < lit ? 'lit' : index < placed ? 'warming' : index < placed + data.spareSlots ? 'spare' : 'none',
    );
    if (segments.join() !== this.segments.join())
      this.overlay.partialRepaint.within(this, () => this.markAsDirty());
    this.segments = segments;
  }

  /** From the bottom up. Lit is full, warming is half full, and a spare slot is pale blue in a bright outline. */
  private paint(canvas: CanvasRenderingContext2D, { width, height }: Size): void {
    const { segments } = this;
    const area = { x: 7, y: 7, width: width - 14, height: height - 28 };
    for (const [index, segment] of segments.entries()) {
      const cell = cellOf(
        area,
        1,
        segments.length,
        segments.length - 1 - index,
        area.height < 8 * segments.length ? 2 : 3,
      );
      canvas.fillStyle = INKS.cold;
      canvas.fillRect(cell.x, cell.y, cell.width, cell.height);
      canvas.fillStyle = segment === 'lit' ? INKS.lamp : segment === 'spare' ? '#d6e4ff' : INKS.ember;
      canvas.fillRect(
        cell.x,
        cell.y,
        cell.width * { lit: 1, warming: 0.5, spare: 1, none: 0 }[segment],
        cell.height,
      );
      canvas.strokeStyle = INKS.paper;
      canvas.lineWidth = 2;
      if (segment === 'spare') canvas.strokeRect(cell.x + 1, cell.y + 1, cell.width - 2, cell.height - 2);
    }
  }
}

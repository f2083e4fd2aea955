import type { Rect, Size } from '../../../../render/rect';
import { place, type Overlay } from '../../../../ui/Overlay';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Fade } from '../../../../ui/widgets/Fade';
import { paintGlyph } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import type { NeonState } from '../../rules/NeonState';
import { enemyType } from '../../rules/tuning';
import { ENEMIES } from '../looks';
import { THEME } from '../theme';

const STEPS = 100;
const { glyph, color } = ENEMIES.boss;

/** The health of each boss on the roof, side by side, since a crowd hides their own gauges. */
export class BossBar {
  private readonly panel: Panel;
  private readonly fade: Fade;
  private healths: number[] = [];

  constructor(private readonly overlay: Overlay) {
    this.panel = new Panel(overlay.root, 'boss bar', { ...THEME.panel, border: color }).letPressesThrough();
    new Drawing(this.panel, 'boss health', (canvas, size) => this.paint(canvas, size));
    this.fade = new Fade(overlay, this.panel);
  }

  get isShown(): boolean {
    return this.fade.shown;
  }

  place(rect: Rect): void {
    place(this.panel, rect);
  }

  update({ data, setup }: NeonState): void {
    const healths = data.enemies
      .filter(({ kind }) => enemyType(setup.tuning, kind).boss)
      .map(({ health, fullHealth }) => Math.ceil((STEPS * health) / fullHealth));
    this.fade.shown = healths.length > 0;
    if (String(healths) === String(this.healths)) return;
    this.healths = healths;
    this.overlay.partialRepaint.within(this.panel, () => this.panel.markAsDirty());
  }

  private paint(canvas: CanvasRenderingContext2D, { width, height }: Size): void {
    const pitch = (width - 32) / this.healths.length;
    for (const [index, health] of this.healths.entries()) {
      canvas.fillStyle = '#3a1028';
      canvas.fillRect(28 + index * pitch, 6, pitch - 2, height - 12);
      canvas.fillStyle = color;
      canvas.fillRect(28 + index * pitch, 6, ((pitch - 2) * health) / STEPS, height - 12);
    }
    canvas.translate(6, height / 2 - 8);
    paintGlyph(canvas, glyph, 16, color);
  }
}

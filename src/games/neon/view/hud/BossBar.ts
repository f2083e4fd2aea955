import type { Rect, Size } from '../../../../render/rect';
import { msg, t, type Text } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Fade } from '../../../../ui/widgets/Fade';
import { paintGlyph } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import type { BossAttack } from '../../rules/mission/tuning';
import type { NeonState } from '../../rules/NeonState';
import { enemyType } from '../../rules/tuning';
import { ENEMIES, enemyProfile, type Profile } from '../looks';
import { INKS, THEME } from '../theme';

const STEPS = 100;
const NAME_WIDTH = 96;

/** These take the name's place, since a toast would cover the road. */
const WARNINGS: Record<BossAttack['type'], Text> = {
  blackout: msg('Blackout coming'),
  dome: msg('Dome going up'),
  drill: msg('Drilling'),
};

/** The health of each boss on the roof, side by side, since a crowd hides their own gauges. */
export class BossBar {
  private readonly panel: Panel;
  private readonly fade: Fade;
  private healths: number[] = [];
  private warning: Text | undefined;
  private first: (Profile & { readonly phases: number }) | undefined;

  constructor(private readonly overlay: Overlay) {
    this.panel = new Panel(overlay.root, 'boss bar', {
      ...THEME.panel,
      border: ENEMIES.boss.color,
    }).letPressesThrough();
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
    const bosses = data.enemies.filter(({ kind }) => enemyType(setup.tuning, kind).boss);
    const healths = bosses.map(({ health, fullHealth }) => Math.ceil((STEPS * health) / fullHealth));
    this.fade.shown = healths.length > 0;
    const attack =
      bosses[0]?.boss?.stage === 'warning' ? enemyType(setup.tuning, bosses[0].kind).attack : undefined;
    const warning = attack && WARNINGS[attack.type];
    if (String(healths) === String(this.healths) && warning === this.warning) return;
    if (warning && warning !== this.warning) this.overlay.onSpeak.emit(t(warning));
    this.warning = warning;
    this.healths = healths;
    const kind = bosses[0]?.kind;
    if (kind)
      this.first = {
        ...enemyProfile(setup.tuning, kind),
        phases: enemyType(setup.tuning, kind).attack?.phases.length ?? 0,
      };
    this.overlay.partialRepaint.within(this.panel, () => this.panel.markAsDirty());
  }

  private paint(canvas: CanvasRenderingContext2D, { width, height }: Size): void {
    if (!this.first) return;
    const { name, glyph, color, phases } = this.first;
    Object.assign(canvas, {
      font: `700 14px ${THEME.font}`,
      textAlign: 'left',
      textBaseline: 'middle',
      fillStyle: this.warning ? INKS.gold : INKS.text,
    });
    // Only a boss with phases has a name of its own.
    const left = 28 + (phases > 0 ? NAME_WIDTH + 8 : 0);
    if (phases > 0) canvas.fillText(this.warning ? t(this.warning) : name, 28, height / 2 + 1, NAME_WIDTH);
    const pitch = (width - left - 4) / this.healths.length;
    for (const [index, health] of this.healths.entries()) {
      const x = left + index * pitch;
      canvas.fillStyle = '#3a1028';
      canvas.fillRect(x, 6, pitch - 2, height - 12);
      canvas.fillStyle = color;
      canvas.fillRect(x, 6, ((pitch - 2) * health) / STEPS, height - 12);
      canvas.fillStyle = '#08091a';
      for (let phase = 1; phase < phases; phase++)
        canvas.fillRect(x + ((pitch - 2) * phase) / phases - 1, 6, 3, height - 12);
    }
    canvas.translate(6, height / 2 - 8);
    paintGlyph(canvas, glyph, 16, color);
  }
}

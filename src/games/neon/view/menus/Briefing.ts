import { cellOf, type Rect, type Size } from '../../../../render/rect';
import { BriefingDialog } from '../../../../shell/hud/BriefingDialog';
import { formatDecimal, t } from '../../../../sim/text';
import type { Overlay } from '../../../../ui/Overlay';
import { DIALOG, type Dialog } from '../../../../ui/widgets/Dialog';
import { paintGlyph } from '../../../../ui/widgets/icons';
import { gatesOf } from '../../rules/track';
import { enemyType } from '../../rules/tuning';
import { toughnessOf, waveAt } from '../../rules/waveList';
import type { Controller } from '../Controller';
import { enemyProfile } from '../looks';
import { gateLetter } from '../missionLooks';
import { INKS, THEME } from '../theme';

const MOST_WAVES = 15;

/** The mission's problem, and its waves. */
export class Briefing {
  readonly dialog: Dialog;
  private readonly frame: BriefingDialog;
  private columns = 2;

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
    openHandbook: () => void,
  ) {
    this.frame = new BriefingDialog(overlay, {
      textSize: 16,
      legend: { text: t('× multiplies their health and shields'), color: INKS.muted },
      onward: { name: 'to the roof', text: t('To the roof') },
      openHandbook,
      measure: (room) => this.measure(room),
      paintWaves: (canvas, size) => this.paintWaves(canvas, size),
    });
    this.dialog = this.frame.dialog;
  }

  open(): void {
    this.frame.open(this.controller.session);
  }

  /** A long list, or an endless one, starts at the present wave. */
  private get numbers(): number[] {
    const { setup, data, wave } = this.controller.state;
    const last = data.mission?.endless ? wave + 9 : setup.waves.length;
    const first = data.mission?.endless ? wave : Math.max(1, Math.min(wave, last - MOST_WAVES + 1));
    return Array.from({ length: Math.min(MOST_WAVES, last - first + 1) }, (_, index) => first + index);
  }

  private paintWave(canvas: CanvasRenderingContext2D, number: number, { x, y, width, height }: Rect): void {
    const { setup, wave } = this.controller.state;
    const { groups } = waveAt(setup, number);
    const hasBoss = groups.some(({ kind }) => enemyType(setup.tuning, kind).boss);
    const middle = y + height / 2;
    const write = (text: string, at: number, color: string, textAlign: CanvasTextAlign): void => {
      Object.assign(canvas, {
        font: `700 14px ${THEME.font}`,
        textAlign,
        textBaseline: 'middle',
        fillStyle: color,
      });
      canvas.fillText(text, at, middle + 1);
    };
    canvas.globalAlpha = number < wave ? 0.4 : 1;
    canvas.fillStyle = number === wave ? '#2b3272' : hasBoss ? '#4a1028' : '#151838';
    canvas.fillRect(x, y, width, height);
    write(String(number), x + 12, INKS.cyan, 'center');
    write(`×${formatDecimal(toughnessOf(setup, number), 1)}`, x + width - 6, INKS.muted, 'right');
    const pitch = Math.min(150, (width - 66) / groups.length);
    for (const [index, { kind, count, gate = 0 }] of groups.entries()) {
      const { name, glyph, color } = enemyProfile(setup.tuning, kind);
      const left = x + 27 + index * pitch;
      canvas.save();
      canvas.translate(left, middle - 9);
      paintGlyph(canvas, glyph, 18, color);
      canvas.restore();
      const values = { count, name, gate: gateLetter(gate) };
      const [long, short] =
        gatesOf(setup.track).length > 1
          ? [t('{count}× {name} · {gate}', values), t('{count} {gate}', values)]
          : [t('{count}× {name}', values), String(count)];
      write(canvas.measureText(long).width < pitch - 26 ? long : short, left + 21, INKS.text, 'left');
    }
  }

  private paintWaves(canvas: CanvasRenderingContext2D, size: Size): void {
    const { numbers, columns } = this;
    const rows = Math.ceil(numbers.length / columns);
    for (const [index, number] of numbers.entries()) {
      const downColumns = (index % rows) * columns + Math.floor(index / rows);
      this.paintWave(canvas, number, cellOf({ x: 0, y: 0, ...size }, columns, rows, downColumns, 3));
    }
  }

  private measure(room: Size): Size {
    const isLow = room.height < 420;
    const width = Math.min(room.width, isLow ? 780 : 760);
    this.columns = Math.max(1, Math.floor((width - 2 * DIALOG.margin) / (isLow ? 230 : 340)));
    return { width, height: 33 * Math.ceil(this.numbers.length / this.columns) };
  }
}

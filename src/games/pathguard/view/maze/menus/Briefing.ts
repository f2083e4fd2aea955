import { cellOf, type Size } from '../../../../../render/rect';
import { BriefingDialog } from '../../../../../shell/hud/BriefingDialog';
import { t } from '../../../../../sim/text';
import type { Overlay } from '../../../../../ui/Overlay';
import type { Dialog } from '../../../../../ui/widgets/Dialog';
import { paintGlyph } from '../../../../../ui/widgets/icons';
import { INKS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { paintPacks } from '../hud/paintPacks';
import { GROUNDS } from '../pieces';

const MOST_WAVES = 10;

/** The island's problem, and its waves. */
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
      textSize: 14,
      onward: { name: 'to the island', text: t('Build') },
      openHandbook,
      measure: (room) => this.measure(room),
      paintWaves: (canvas, size) => this.paintWaves(canvas, size),
    });
    this.dialog = this.frame.dialog;
  }

  open(): void {
    this.frame.open(this.controller.session);
  }

  /** A long list shows the waves from the next one on. */
  private get numbers(): number[] {
    const { setup, data } = this.controller.state;
    const first = Math.max(0, Math.min(data.wave - 1, setup.waves.length - MOST_WAVES));
    return setup.waves.slice(first, first + MOST_WAVES).map((_, index) => first + index + 1);
  }

  private paintWaves(canvas: CanvasRenderingContext2D, size: Size): void {
    const { numbers, columns } = this;
    const { setup, data } = this.controller.state;
    const rows = Math.ceil(numbers.length / columns);
    for (const [index, number] of numbers.entries()) {
      const { x, y, width, height } = cellOf({ x: 0, y: 0, ...size }, columns, rows, index, 3);
      canvas.globalAlpha = number < data.wave ? 0.35 : 1;
      canvas.fillStyle = number === data.wave ? '#2a3c80' : '#16214d';
      canvas.beginPath();
      canvas.roundRect(x, y, width, height, 7);
      canvas.fill();
      Object.assign(canvas, {
        font: `${THEME.weights.bold} 13px ${THEME.font}`,
        textAlign: 'center',
        textBaseline: 'middle',
        fillStyle: INKS.gold,
      });
      canvas.fillText(String(number), x + 11, y + height / 2 + 1);
      if (number === setup.bridgeWave && GROUNDS.bridge) {
        canvas.save();
        canvas.translate(x + width - 24, y + height / 2 - 12);
        paintGlyph(canvas, GROUNDS.bridge.glyph, 22, INKS.gold);
        canvas.restore();
      }
      paintPacks(canvas, setup, setup.waves[number - 1]?.packs ?? [], {
        x: x + 23,
        y: y + 2,
        width: width - 25,
        height: height - 4,
      });
    }
  }

  private measure(room: Size): Size {
    const isLow = room.height < 380;
    this.columns = isLow ? 3 : 2;
    return {
      width: Math.min(room.width, isLow ? 620 : 500),
      height: 38 * Math.ceil(this.numbers.length / this.columns),
    };
  }
}

import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Size } from '../../../../../render/rect';
import { levelName } from '../../../../../shell/campaign/levelName';
import { t, translateName } from '../../../../../sim/text';
import { place, type Overlay } from '../../../../../ui/Overlay';
import { addLabel, lineCount } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../../ui/widgets/Dialog';
import { Drawing } from '../../../../../ui/widgets/Drawing';
import { paintGlyph } from '../../../../../ui/widgets/icons';
import { INKS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { paintPacks } from '../hud/paintPacks';
import { GROUNDS } from '../pieces';

const MOST_WAVES = 10;
const BUTTON_HEIGHT = 44;

/** The island's problem, and its waves. */
export class Briefing {
  readonly dialog: Dialog;
  private readonly problem: TextBlock;
  private readonly waves: Drawing;
  private readonly buttons: Button[];
  private columns = 2;

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
    openHandbook: () => void,
  ) {
    const { panel } = (this.dialog = new Dialog(overlay, {
      name: 'briefing',
      title: '',
      layOut: (room) => this.layOut(room),
    }));
    this.problem = addLabel(panel, 'problem', '', THEME, { size: 14, align: 'left', wrap: true });
    this.waves = new Drawing(panel, 'waves', (canvas, size) => this.paintWaves(canvas, size));
    this.buttons = [
      new Button(overlay, panel, { name: 'handbook', text: t('Handbook'), onPress: openHandbook }),
      new Button(overlay, panel, {
        name: 'to the island',
        text: t('Build'),
        skin: THEME.buttons.primary,
        onPress: () => this.dialog.close(),
      }),
    ];
  }

  open(): void {
    const { run } = this.controller.session;
    this.dialog.title.text = levelName(run);
    this.problem.text = translateName(run.level?.document.problem ?? '');
    this.dialog.open(this.buttons[1]);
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

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const width = Math.min(room.width, room.height < 380 ? 620 : 500);
    const inner = { x: margin, width: width - 2 * margin };
    const textHeight = lineCount(this.problem, inner.width - 4) * 20;
    this.columns = room.height < 380 ? 3 : 2;
    const top = headHeight + textHeight + 4;
    const rows = Math.ceil(this.numbers.length / this.columns);
    const wavesHeight = Math.min(rows * 38, room.height - top - BUTTON_HEIGHT - margin - 8);
    const foot = { ...inner, y: top + wavesHeight + 8, height: BUTTON_HEIGHT };
    place(this.problem, { ...inner, y: headHeight - 4, height: textHeight + 2 });
    place(this.waves, { ...inner, y: top, height: wavesHeight });
    this.buttons.forEach((button, index) => place(button, cellOf(foot, 2, 1, index, 8)));
    return { width, height: foot.y + BUTTON_HEIGHT + margin };
  }
}

import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Size } from '../../render/rect';
import { t } from '../../sim/text';
import { place, type Overlay } from '../../ui/Overlay';
import { addLabel, lineCount } from '../../ui/text/label';
import { Button, type ButtonOptions } from '../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../ui/widgets/Dialog';
import { Drawing } from '../../ui/widgets/Drawing';
import { levelName } from '../campaign/levelName';
import type { GameSession } from '../session/Session';

const BUTTON_HEIGHT = 44;
const LEGEND_HEIGHT = 12;

export interface BriefingOptions {
  readonly textSize: number;
  /** A line over the table that explains it. */
  readonly legend?: { readonly text: string; readonly color: string };
  /** The button that closes it. */
  readonly onward: Pick<ButtonOptions, 'name' | 'text'>;
  readonly openHandbook: () => void;
  /** The dialog's width, and the height that the table would like. */
  measure(room: Size): Size;
  readonly paintWaves: (canvas: CanvasRenderingContext2D, size: Size) => void;
}

/** A level's name and problem, over a table of its waves that the game paints. */
export class BriefingDialog {
  readonly dialog: Dialog;
  private readonly problem: TextBlock;
  private readonly legend: TextBlock;
  private readonly waves: Drawing;
  private readonly buttons: Button[];

  constructor(
    overlay: Overlay,
    private readonly options: BriefingOptions,
  ) {
    const { theme } = overlay;
    const { textSize, legend, onward } = options;
    const { panel } = (this.dialog = new Dialog(overlay, {
      name: 'briefing',
      title: '',
      keys: { b: () => this.dialog.close() },
      layOut: (room) => this.layOut(room),
    }));
    this.problem = addLabel(panel, 'problem', '', theme, { size: textSize, align: 'left', wrap: true });
    this.legend = addLabel(panel, 'waves legend', legend?.text ?? '', theme, {
      size: 13,
      color: legend?.color,
      align: 'right',
    });
    this.waves = new Drawing(panel, 'waves', options.paintWaves);
    this.buttons = [
      { name: 'handbook', text: t('Handbook'), onPress: options.openHandbook },
      { ...onward, skin: theme.buttons.primary, onPress: () => this.dialog.close() },
    ].map((button) => new Button(overlay, panel, { ...button, textSize: textSize + 1 }));
  }

  open({ run, briefing }: Pick<GameSession, 'run' | 'briefing'>): void {
    this.dialog.title.text = levelName(run);
    this.problem.text = briefing;
    this.dialog.open(this.buttons[1]);
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const { textSize, legend } = this.options;
    const { width, height } = this.options.measure(room);
    const inner = { x: margin, width: width - 2 * margin };
    const textHeight = lineCount(this.problem, inner.width - 4) * (textSize + 6);
    const top = headHeight + textHeight + 4 + (legend ? LEGEND_HEIGHT : 0);
    const wavesHeight = Math.min(height, room.height - top - BUTTON_HEIGHT - margin - 8);
    const foot = { ...inner, y: top + wavesHeight + 8, height: BUTTON_HEIGHT };
    place(this.problem, { ...inner, y: headHeight - 4, height: textHeight + 2 });
    place(this.legend, { ...inner, y: top - 18, height: 16 });
    place(this.waves, { ...inner, y: top, height: wavesHeight });
    this.buttons.forEach((button, index) => place(button, cellOf(foot, 2, 1, index, 8)));
    return { width, height: foot.y + BUTTON_HEIGHT + margin };
  }
}

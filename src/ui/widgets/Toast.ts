import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Device } from '../../platform/input/InputRouter';
import { centred, type Rect } from '../../render/rect';
import { resolveText, type Text } from '../../sim/text';
import { place, type Overlay } from '../Overlay';
import { addLabel, lineCount, textWidth } from '../text/label';
import type { Skin } from '../theme';
import { Fade } from './Fade';
import { Panel } from './Panel';

/** A `Text` is translated as it is shown, and is given the `device` in use. */
export interface Message {
  readonly title: string | Text;
  readonly detail?: string | Text;
  readonly color?: string;
  readonly seconds?: number;
  /** When this becomes the standing message, whatever is passing makes way at once. */
  readonly pressing?: boolean;
}

const PADDING = { x: 16, y: 9 };
/** Babylon measures a line by its ink, which can be a little wider. With this to spare it never needs one more. */
const SLACK = 3;
const LINE_SPACING = 1.4;
const DEFAULT_SECONDS = 1.8;

/** One message at a time, centred in a lane. Presses pass through it to the board. */
export class Toast {
  /** Shown whenever no passing message is, and no dialog. */
  standing: Message | undefined;
  private readonly panel: Panel;
  private readonly title: TextBlock;
  private readonly detail: TextBlock;
  private readonly fade: Fade;
  private lane: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private passing: Message | undefined;
  private stood: Message | undefined;
  private secondsLeft = 0;
  private written: Message | undefined;
  private writtenFor: Device | undefined;

  constructor(
    private readonly overlay: Overlay,
    private readonly skin: Skin,
    titleSize = 17,
  ) {
    const { theme } = overlay;
    this.panel = new Panel(overlay.root, 'toast', skin).letPressesThrough();
    this.title = addLabel(this.panel, 'toast title', '', theme, { size: titleSize, bold: true, wrap: true });
    this.detail = addLabel(this.panel, 'toast detail', '', theme, { size: 13, color: skin.ink, wrap: true });
    this.detail.alpha = 0.85;
    this.fade = new Fade(overlay, this.panel, this.panel);
    overlay.onFrame.listen((seconds) => this.update(seconds));
  }

  /** The toast hangs from the middle of the lane's top edge, and wraps at its width. A tall one is raised to stay on the screen. */
  place(lane: Rect): void {
    this.lane = lane;
    if (this.written) this.write(this.written);
  }

  show(message: Message): void {
    this.passing = message;
    this.secondsLeft = message.seconds ?? DEFAULT_SECONDS;
    this.update(0);
  }

  dismiss(): void {
    this.passing = undefined;
  }

  private update(seconds: number): void {
    if (this.secondsLeft <= 0 || (this.standing?.pressing && this.standing !== this.stood)) this.dismiss();
    this.stood = this.standing;
    this.secondsLeft -= seconds;
    const message = this.passing ?? (this.overlay.dialogs.length === 0 ? this.standing : undefined);
    if (message && (message !== this.written || this.overlay.device !== this.writtenFor)) {
      this.write(message);
      this.overlay.onSpeak.emit([this.title.text, this.detail.text].filter(Boolean).join('. '));
    }
    this.fade.shown = message !== undefined;
  }

  private write(message: Message): void {
    const { title, detail, lane } = this;
    this.written = message;
    const device = (this.writtenFor = this.overlay.device);
    title.text = resolveText(message.title, { device });
    title.color = message.color ?? this.skin.ink;
    detail.text = resolveText(message.detail ?? '', { device });

    const room = lane.width - 2 * PADDING.x;
    const width = Math.min(room, Math.max(textWidth(title), textWidth(detail)));
    const heightOf = (label: TextBlock): number =>
      lineCount(label, width) * label.fontSizeInPixels * LINE_SPACING;
    const [titleHeight, detailHeight] = [heightOf(title), heightOf(detail)];
    const column = { x: PADDING.x - SLACK, width: width + 2 * SLACK };
    place(title, { ...column, y: PADDING.y, height: titleHeight });
    place(detail, { ...column, y: PADDING.y + titleHeight, height: detailHeight });
    const outer = { width: width + 2 * PADDING.x, height: titleHeight + detailHeight + 2 * PADDING.y };
    place(this.panel, {
      ...centred(outer, lane),
      y: Math.min(lane.y, this.overlay.size.height - outer.height - 6),
    });
  }
}

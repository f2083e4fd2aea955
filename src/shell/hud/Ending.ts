import { cellOf, type Rect, type Size } from '../../render/rect';
import { place } from '../../ui/Overlay';
import { Button, type ButtonOptions } from '../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../ui/widgets/Dialog';
import type { Host } from '../game';
import type { Session } from '../session/Session';

export interface EndingOptions {
  /** Time to watch the ending play out on the board. */
  readonly delaySeconds: number;
  /** On an upright screen it is narrower, and taller in proportion. */
  readonly largest: Size;
  /** The game's own way on, beside Restart. */
  readonly other: ButtonOptions;
  readonly low?: boolean;
}

const BUTTON_HEIGHT = 46;

/** The dialog that follows a finished run. It can be closed, to look at the board. A game fills in its body. */
export abstract class Ending {
  protected readonly dialog: Dialog;
  protected readonly buttons: Record<'rewind' | 'restart' | 'other', Button>;
  private overSeconds = 0;
  private told = false;

  protected constructor(
    protected readonly host: Host,
    private readonly session: Session,
    private readonly options: EndingOptions,
  ) {
    const { overlay } = host;
    const rewind = (): void => host.rewind();
    const restart = (): void => session.restart();
    this.dialog = new Dialog(overlay, {
      name: 'ending',
      title: '',
      low: options.low,
      layOut: (room) => this.layOut(room),
      keys: { r: restart, z: rewind },
    });
    const { panel, title } = this.dialog;
    title.fontSizeInPixels = 30;
    this.buttons = {
      rewind: new Button(overlay, panel, { name: 'rewind', text: 'Rewind', textSize: 16, onPress: rewind }),
      restart: new Button(overlay, panel, {
        name: 'play again',
        text: 'Restart',
        textSize: 16,
        onPress: restart,
      }),
      other: new Button(overlay, panel, { textSize: 16, ...options.other }),
    };
    session.onStart.listen(() => this.dialog.close());
  }

  /** Sets the title and the body from the finished run. */
  protected abstract write(): void;

  protected abstract placeBody(body: Rect): void;

  /** Every frame while it is due, with the time since it came up. With reduced motion that is Infinity. */
  protected animate?(seconds: number): void;

  update(seconds: number): void {
    this.overSeconds = this.session.ended ? this.overSeconds + seconds : 0;
    const due = this.overSeconds > this.options.delaySeconds;
    if (due && !this.told) {
      this.write();
      const { plain, primary } = this.host.overlay.theme.buttons;
      const { restart, other } = this.buttons;
      // After a win the way on is the likelier wish, and after a loss another try.
      const likelier = this.session.state.data.outcome === 'won' ? other : restart;
      for (const button of [restart, other]) button.restyle(button === likelier ? primary : plain);
      this.dialog.open(likelier);
    }
    if (due)
      this.animate?.(this.host.reducedMotion ? Infinity : this.overSeconds - this.options.delaySeconds);
    this.told = due;
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const { largest } = this.options;
    const width = Math.min(room.width, largest.width);
    const height = Math.min(room.height, largest.height * Math.min(1.55, largest.width / width));
    const foot = {
      x: margin,
      y: height - margin - BUTTON_HEIGHT,
      width: width - 2 * margin,
      height: BUTTON_HEIGHT,
    };
    const buttons = Object.values(this.buttons);
    buttons.forEach((button, index) => place(button, cellOf(foot, buttons.length, 1, index, 8)));
    this.placeBody({ x: margin + 2, y: headHeight, width: foot.width - 4, height: foot.y - headHeight - 10 });
    return { width, height };
  }
}

import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { PlayArea } from '../../render/camera/framing';
import { cellOf, type Rect, type Size } from '../../render/rect';
import { t } from '../../sim/text';
import { place } from '../../ui/Overlay';
import { addLabel } from '../../ui/text/label';
import { Button, type ButtonOptions } from '../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../ui/widgets/Dialog';
import type { GameDialog, HudHost, PlayContext } from '../game';
import type { GameSession } from '../session/Session';
import { describeStanding } from './describeStanding';
import { EndingExtras } from './EndingExtras';

export interface EndingOptions {
  /** Time to watch the ending play out on the board. */
  readonly delaySeconds: number;
  /** On an upright screen it is narrower, and taller in proportion. */
  readonly largest: Size;
  /** The game's own way on, beside Restart. */
  readonly other: ButtonOptions;
  readonly low?: boolean;
  readonly hasStars: boolean;
}

const BUTTON_HEIGHT = 46;
const LEAST_PITCH = 108;
const NOTE_HEIGHT = 20;
const REOPEN = { width: 132, height: 48 };

/** The dialog that follows a finished run. It can be closed to look at the board, and opened again. A game fills in its body. */
export abstract class Ending implements GameDialog {
  protected readonly dialog: Dialog;
  protected readonly buttons: Record<'rewind' | 'restart' | 'other', Button>;
  private readonly session: GameSession;
  private readonly extras: EndingExtras;
  private readonly note: TextBlock;
  private readonly reopen: Button;
  private overSeconds = 0;
  private told = false;

  protected constructor(
    protected readonly host: HudHost,
    { session, navigation }: PlayContext,
    private readonly options: EndingOptions,
  ) {
    const { overlay } = host;
    this.session = session;
    const rewind = (): void => navigation.rewind();
    const restart = (): void => navigation.restart();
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
      rewind: new Button(overlay, panel, {
        name: 'rewind',
        text: t('Rewind'),
        textSize: 16,
        onPress: rewind,
      }),
      restart: new Button(overlay, panel, {
        name: 'play again',
        text: t('Restart'),
        textSize: 16,
        onPress: restart,
      }),
      other: new Button(overlay, panel, {
        textSize: 16,
        ...options.other,
        onPress: () => (session.customEnding ? session.customEnding.exit() : options.other.onPress()),
      }),
    };
    this.extras = new EndingExtras(host, panel, session, { textSize: 16 });
    this.note = addLabel(panel, 'ending note', '', overlay.theme, {
      size: 13,
      color: overlay.theme.mutedInk,
    });
    this.reopen = new Button(overlay, overlay.root, {
      name: 'show ending',
      text: t('Results'),
      textSize: 18,
      skin: overlay.theme.buttons.primary,
      onPress: () => this.open(),
    });
    this.reopen.isVisible = false;
    session.onStart.listen(() => this.dialog.close());
  }

  /** Sets the title and the body from the finished run. */
  protected abstract write(): void;

  protected abstract placeBody(body: Rect): void;

  /** Every frame while it is due, with the time since it came up. With reduced motion that is Infinity. */
  protected animate?(seconds: number): void;

  place({ area }: PlayArea): void {
    const [x, y] = [area.x + (area.width - REOPEN.width) / 2, area.y + area.height - REOPEN.height - 10];
    place(this.reopen, { x, y, ...REOPEN });
  }

  update(seconds: number): void {
    this.overSeconds = this.session.ended ? this.overSeconds + seconds : 0;
    const due = this.overSeconds > this.options.delaySeconds;
    if (due && (!this.told || (this.dialog.isOpen && this.extras.isStale))) this.open();
    this.reopen.isVisible = due && this.host.overlay.dialogs.length === 0;
    if (due)
      this.animate?.(
        this.host.overlay.reducedMotion ? Infinity : this.overSeconds - this.options.delaySeconds,
      );
    this.told = due;
  }

  private open(): void {
    const { customEnding } = this.session;
    this.buttons.other.setText(this.options.other.text ?? '');
    this.write();
    this.extras.write();
    if (customEnding) this.buttons.other.setText(customEnding.exitText);
    this.note.text = describeStanding(this.session, this.options.hasStars) ?? '';
    const { accent, mutedInk, buttons } = this.host.overlay.theme;
    const { plain, primary } = buttons;
    const isNews = this.session.extras !== undefined;
    Object.assign(this.note, { color: isNews ? accent : mutedInk, fontSizeInPixels: isNews ? 16 : 13 });
    const { restart, other } = this.buttons;
    // After a win the player most likely wants to go on, and after a loss to try again.
    const likelier = this.extras.main ?? (this.session.state.data.outcome === 'won' ? other : restart);
    for (const button of [restart, other, ...this.extras.shown])
      button.restyle(button === likelier ? primary : plain);
    this.dialog.open(likelier);
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const { largest } = this.options;
    const width = Math.min(room.width, largest.width);
    const noteHeight = this.note.text ? NOTE_HEIGHT : 0;
    const usualHeight = largest.height * Math.min(1.55, largest.width / width) + noteHeight;
    // The extras share the row of buttons, unless that is crowded and there is room for a row of their own.
    const all = [...this.extras.shown, ...Object.values(this.buttons)];
    const hasTwoRows =
      this.extras.shown.length > 0 &&
      width / all.length < LEAST_PITCH &&
      room.height > Math.min(width, usualHeight) + BUTTON_HEIGHT;
    const rowHeight = hasTwoRows ? BUTTON_HEIGHT + 6 : 0;
    const height = Math.min(room.height, usualHeight + rowHeight);
    const foot = {
      x: margin,
      y: height - margin - BUTTON_HEIGHT,
      width: width - 2 * margin,
      height: BUTTON_HEIGHT,
    };
    const buttons = hasTwoRows ? Object.values(this.buttons) : all;
    buttons.forEach((button, index) => place(button, cellOf(foot, buttons.length, 1, index, 8)));
    const top = foot.y - rowHeight;
    if (hasTwoRows) this.extras.placeRow({ ...foot, y: top });
    place(this.note, { ...foot, y: top - NOTE_HEIGHT - 6, height: NOTE_HEIGHT });
    const bodyHeight = top - headHeight - 10 - noteHeight;
    this.placeBody({ x: margin + 2, y: headHeight, width: foot.width - 4, height: bodyHeight });
    return { width, height };
  }
}

import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { KeyBindings } from '../../platform/input/keys';
import type { InputLayer } from '../../platform/input/LayerStack';
import { clamp } from '../../render/motion';
import type { Size } from '../../render/rect';
import { t } from '../../sim/text';
import { place, wordsIn, type Overlay } from '../Overlay';
import { addLabel } from '../text/label';
import type { Skin } from '../theme';
import { Button } from './Button';
import { makeClickable } from './clickable';
import { Fade } from './Fade';
import { Focus } from './Focus';
import { ICONS } from './icons';
import { Panel } from './Panel';

export const DIALOG = { margin: 14, headHeight: 56 };
/** The narrowest screen has only half of this to spare. */
const SCREEN_MARGIN = 8;
const CLOSE = 44;
const CLEAR: Skin = { fill: 'transparent', radius: 0, ink: '' };

export interface DialogOptions {
  readonly name: string;
  readonly title: string;
  /** Places the contents in a panel no larger than `room`, and returns the panel's size. */
  readonly layOut: (room: Size) => Size;
  /** It has no close button and no history entry, and ignores Escape and the scrim. */
  readonly mustAnswer?: boolean;
  readonly keys?: KeyBindings;
  /** It stands at the foot of the screen, to leave the scene in view. */
  readonly low?: boolean;
}

/** A titled panel over a scrim. It is a modal input layer, so the game is paused while it is open. */
export class Dialog {
  readonly panel: Panel;
  readonly title: TextBlock;
  readonly focus: Focus;
  /** How much of the head's right end the title leaves to buttons. */
  titleInset = 0;
  private readonly layer: InputLayer;
  private readonly shade: Skin;
  private readonly scrim: Panel;
  private readonly closeButton: Button | undefined;
  private readonly fade: Fade;

  constructor(
    private readonly overlay: Overlay,
    private readonly options: DialogOptions,
  ) {
    const { theme } = overlay;
    const { name, title, mustAnswer, keys, low } = options;
    this.shade = low ? { ...CLEAR, fillBottom: theme.scrim } : { ...CLEAR, fill: theme.scrim };
    const dismiss = (): unknown => mustAnswer || this.close();
    this.scrim = new Panel(overlay.root, `${name} scrim`, this.shade);
    // A point too large all round, so that no hairline of the game shows at the edges.
    this.scrim.setPaddingInPixels(-2);
    makeClickable(overlay, this.scrim, { click: dismiss });
    this.panel = new Panel(this.scrim, `${name} dialog`, theme.dialog);
    this.title = addLabel(this.panel, `${name} title`, title, theme, { size: 22, bold: true, align: 'left' });
    this.closeButton = mustAnswer
      ? undefined
      : new Button(overlay, this.panel, {
          name: `close ${name}`,
          hint: t('Close'),
          icon: ICONS.close,
          onPress: dismiss,
        });
    this.fade = new Fade(overlay, this.scrim, this.panel);
    this.focus = new Focus(overlay, this.panel);
    this.layer = {
      modal: true,
      keys: () => ({ ...overlay.globalKeys, ...this.focus.keys, Escape: dismiss, ...keys }),
      handlerAt: (point) => overlay.handlerAt(point, this.scrim),
      ...(!mustAnswer && { dismiss }),
    };
    overlay.onResize.listen(() => this.isOpen && this.layOut());
  }

  get isOpen(): boolean {
    return this.fade.shown;
  }

  open(focused = this.closeButton): void {
    const { dialogs } = this.overlay;
    if (!this.isOpen) this.scrim.zIndex = (dialogs.at(-1)?.scrim.zIndex ?? 10) + 1;
    if (!this.isOpen) dialogs.push(this);
    this.restack();
    this.layOut();
    this.fade.shown = true;
    this.focus.moveTo(focused);
    this.overlay.input.layers.push(this.layer);
    // A dialog that is opened again has new contents.
    this.overlay.input.controlsChanged();
    this.overlay.onSpeak.emit(wordsIn(this.panel));
  }

  close(): void {
    if (!this.isOpen) return;
    const { dialogs } = this.overlay;
    dialogs.splice(dialogs.indexOf(this), 1);
    this.restack();
    this.fade.hideNow();
    this.overlay.input.layers.remove(this.layer);
  }

  /** Only the top one shows its panel, since the others would show their edges, and only the bottom one dims the game. */
  private restack(): void {
    const { dialogs } = this.overlay;
    for (const [index, { panel, scrim, shade }] of dialogs.entries()) {
      panel.isVisible = index === dialogs.length - 1;
      scrim.setSkin(index === 0 ? shade : CLEAR);
    }
  }

  layOut(): void {
    const room = (length: number): number =>
      clamp(length - (length < 376 ? 1 : 2) * SCREEN_MARGIN, 0, Infinity);
    const screen = this.overlay.size;
    const { width, height } = this.options.layOut({ width: room(screen.width), height: room(screen.height) });
    this.panel.widthInPixels = Math.round(width);
    this.panel.heightInPixels = Math.round(height);
    if (this.options.low) this.panel.topInPixels = Math.round(Math.max(0, (screen.height - height) / 2 - 12));
    const head = { x: DIALOG.margin + 2, y: 7, width: width - 2 * DIALOG.margin, height: CLOSE };
    place(this.title, { ...head, width: head.width - this.titleInset });
    if (this.closeButton) place(this.closeButton, { ...head, x: width - CLOSE - 8, width: CLOSE });
  }
}

import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { place, type Overlay } from '../Overlay';
import { addLabel } from '../text/label';
import type { ButtonSkin } from '../theme';
import { makeClickable } from './clickable';
import { Icon } from './Icon';
import type { Glyph } from './icons';
import { Panel } from './Panel';

export interface ButtonOptions {
  readonly name: string;
  readonly onPress: () => void;
  readonly skin?: ButtonSkin;
  readonly icon?: Glyph;
  readonly text?: string;
  readonly textSize?: number;
  /** A second, smaller line. */
  readonly caption?: string;
  /** Says what it does, and with which key, to a resting mouse and to a screen reader. */
  readonly hint?: string;
  /** It picks up something to be placed, so pressing it gives the arrows back to the board. */
  readonly releasesFocus?: boolean;
}

/** It never takes the keyboard's focus from a click, so Space cannot press it again. */
export class Button extends Panel {
  readonly icon: Icon | undefined;
  /** What a screen reader says for it, if its own text does not say enough. */
  spoken: string | undefined;
  readonly hint: string | undefined;
  private readonly title: TextBlock;
  private readonly caption: TextBlock;
  private resting: ButtonSkin;
  private hovered = false;
  private ring: Panel | undefined;
  private progress: Panel | undefined;
  private progressWidth = -1;

  constructor(
    private readonly overlay: Overlay,
    parent: Container,
    private readonly options: ButtonOptions,
  ) {
    const { theme } = overlay;
    const { name, skin = theme.buttons.plain, icon, text = '', textSize = 15, caption } = options;
    super(parent, name, skin);
    this.resting = skin;
    this.hint = options.hint;
    this.hoverCursor = 'pointer';
    this.icon = icon && new Icon(this, `${name} icon`, icon, 24);
    this.title = addLabel(this, `${name} text`, '', theme, { size: textSize, bold: true });
    this.caption = addLabel(this, `${name} caption`, '', theme, { size: 12 });
    this.caption.alpha = 0.9;
    for (const label of [this.title, this.caption]) label.setPaddingInPixels(0, 3);
    this.setText(text, caption);
    this.paint();

    makeClickable(overlay, this, {
      click: () => this.press(),
      showHeld: (held) => (this.scaleX = this.scaleY = held ? 0.95 : 1),
      showHovered: (hovered) => hovered !== this.hovered && this.setHovered(hovered),
    });
  }

  get releasesFocus(): boolean {
    return this.options.releasesFocus ?? false;
  }

  press(): void {
    this.overlay.hovered = undefined;
    this.overlay.onButtonPress.emit();
    this.options.onPress();
  }

  showFocus(focused: boolean): void {
    if (focused && !this.ring) {
      const { radius, drop } = this.resting;
      const skin = {
        fill: 'transparent',
        border: this.overlay.theme.panel.ink,
        borderWidth: 3,
        radius: radius + 4,
        ink: '',
      };
      this.ring = new Panel(this, `${this.name} focus`, skin).letPressesThrough();
      this.ring.setPaddingInPixels(-4, -4, -4 - (drop?.depth ?? 0), -4);
    }
    if (this.ring) this.ring.isVisible = focused;
  }

  setText(text: string, caption = ''): void {
    if (text === this.title.text && caption === this.caption.text) return;
    this.title.text = text;
    this.caption.text = caption;
    this.title.topInPixels = this.icon ? 17 : caption ? -8 : 0;
    if (this.icon && text) this.icon.topInPixels = -9;
    this.caption.topInPixels = this.title.fontSizeInPixels / 2 + 2;
  }

  /** A thin bar along its foot, from 0 to 1. Undefined takes it away. */
  showProgress(share: number | undefined): void {
    if (share === undefined && !this.progress) return;
    const skin = { fill: this.overlay.theme.accent, radius: 2, ink: '' };
    const bar = (this.progress ??= new Panel(
      this,
      `${this.options.name} progress`,
      skin,
    ).letPressesThrough());
    const width = Math.round((share ?? 0) * (this.widthInPixels - 24));
    if (width === this.progressWidth) return;
    this.progressWidth = width;
    this.overlay.partialRepaint.within(this, () => {
      bar.isVisible = width > 2;
      place(bar, { x: 12, y: this.heightInPixels - 6, width, height: 4 });
    });
  }

  restyle(skin: ButtonSkin): void {
    if (skin === this.resting) return;
    this.resting = skin;
    this.paint();
  }

  private setHovered(hovered: boolean): void {
    this.hovered = hovered;
    if (hovered || this.overlay.hovered === this) this.overlay.hovered = hovered ? this : undefined;
    this.overlay.showHandCursor(hovered);
    this.paint();
  }

  private paint(): void {
    const { resting } = this;
    this.setSkin(this.hovered ? { ...resting, fill: resting.hoverFill } : resting);
    for (const part of [this.icon, this.title, this.caption]) if (part) part.color = resting.ink;
  }
}

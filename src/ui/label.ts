import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Theme } from './theme';

export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  readonly color?: string;
  readonly align?: 'left' | 'center' | 'right';
  readonly wrap?: boolean;
}

const ALIGNMENTS = {
  left: Control.HORIZONTAL_ALIGNMENT_LEFT,
  center: Control.HORIZONTAL_ALIGNMENT_CENTER,
  right: Control.HORIZONTAL_ALIGNMENT_RIGHT,
};

/** Setting a label's `text` to what it already says costs nothing, so a HUD can set it every frame. */
export function addLabel(
  parent: Container,
  name: string,
  text: string,
  theme: Theme,
  style: TextStyle,
): TextBlock {
  const label = new TextBlock(name, text);
  label.fontFamily = theme.font;
  label.fontSizeInPixels = style.size;
  label.fontWeight = String(theme.weights[style.bold ? 'bold' : 'regular']);
  label.color = style.color ?? theme.panel.ink;
  label.textHorizontalAlignment = ALIGNMENTS[style.align ?? 'center'];
  label.textWrapping = style.wrap ?? false;
  label.isHitTestVisible = false;
  label.clipContent = false;
  parent.addControl(label);
  return label;
}

const ruler = new OffscreenCanvas(1, 1).getContext('2d');

/** The width of a label's text on one line, in points, without waiting for a frame to lay it out. */
export function textWidth({ text, fontWeight, fontSizeInPixels, fontFamily }: TextBlock): number {
  if (!ruler) return 0;
  ruler.font = `${fontWeight} ${fontSizeInPixels}px ${fontFamily}`;
  return Math.ceil(ruler.measureText(text).width);
}

import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Theme } from '../theme';
import { FittedText } from './FittedText';
import { wrap } from './wrap';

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
  const label = new FittedText(name, text);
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

function rulerFor({ fontWeight, fontSizeInPixels, fontFamily }: TextBlock): typeof ruler {
  if (ruler) ruler.font = `${fontWeight} ${fontSizeInPixels}px ${fontFamily}`;
  return ruler;
}

/** The width of a label's text on one line, in points, without waiting for a frame to lay it out. */
export function textWidth(label: TextBlock): number {
  return Math.ceil(rulerFor(label)?.measureText(label.text).width ?? 0);
}

/** How many lines a label's text takes at this width. */
export function lineCount(label: TextBlock, width: number): number {
  const canvas = rulerFor(label);
  return canvas && label.text ? wrap(canvas, label.text, width).length : 0;
}

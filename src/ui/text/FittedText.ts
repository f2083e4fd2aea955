import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { wrap } from './wrap';

/** Wrapped text that has too many lines for its box is tried at each of these widths in turn. */
const SQUEEZES = [0.92, 0.84, 0.76, 0.68];
/** A line's height includes space above and below its letters, so it may pass the box by this share of a line. */
const SPARE_LINE = 0.45;

/** A line that would have to be narrower than this is cut short. */
const NARROWEST = 0.54;

interface Line {
  readonly text: string;
  readonly width: number;
}

/** Text that is drawn narrower when it would not fit its box, as a translation or a player's level name may not. */
export class FittedText extends TextBlock {
  /** The share of its natural width at which it is drawn. */
  squeeze = 1;

  protected override _breakLines(width: number, height: number, context: ICanvasRenderingContext): Line[] {
    const breakAt = (squeeze: number): Line[] =>
      super._breakLines(width / squeeze, height, context) as Line[];
    const mostLines = Math.max(1, Math.floor(height / this._fontOffset.height + SPARE_LINE));
    let lines = breakAt(1);
    for (const squeeze of this.textWrapping ? SQUEEZES : [])
      if (lines.length > mostLines) lines = breakAt(squeeze);
    if (width > 0)
      lines = lines.map((line) =>
        line.width * NARROWEST > width
          ? (this._parseLineEllipsis(line.text, width / NARROWEST, context) as Line)
          : line,
      );
    this.squeeze = Math.min(1, ...lines.map((line) => Math.max(width, 1) / line.width));
    return lines;
  }

  protected override _parseLineWordWrap(line = '', width: number, context: ICanvasRenderingContext): Line[] {
    return wrap(context, line, width).map((text) => this._parseLine(text, context) as Line);
  }

  protected override _renderLines(context: ICanvasRenderingContext): void {
    if (this.squeeze < 1) {
      const { left, width } = this._currentMeasure;
      const alignment = this.textHorizontalAlignment;
      const across =
        alignment === Control.HORIZONTAL_ALIGNMENT_CENTER
          ? 0.5
          : Number(alignment === Control.HORIZONTAL_ALIGNMENT_RIGHT);
      // Babylon aligns each line in the box, so scaling about that same edge or centre keeps it aligned.
      context.translate((left + across * width) * (1 - this.squeeze), 0);
      context.scale(this.squeeze, 1);
    }
    super._renderLines(context);
  }
}

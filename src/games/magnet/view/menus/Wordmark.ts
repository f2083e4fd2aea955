import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { COLORS, THEME } from '../theme';

/** The face, then the layers behind it from front to back. */
export const LETTERING = {
  warm: [COLORS.white, '#ff8a24', '#e23b26'],
  cool: ['#3fe2ff', '#1583dc', '#123f96'],
} as const;

const MARGIN = 12;
const LAYERS = [2, 2, 2, 1, 1, 1] as const;

/** Big letters, raised on layers of shadow. */
export class Wordmark {
  private readonly layers: TextBlock[];
  private readonly face: TextBlock;

  constructor(
    parent: Container,
    name: string,
    text: string,
    colors: (typeof LETTERING)[keyof typeof LETTERING],
  ) {
    const add = (name: string, color: string): TextBlock =>
      addLabel(parent, name, text, THEME, { size: 40, bold: true, color });
    this.layers = LAYERS.map((shade, index) => {
      const layer = add(`${name} wordmark shadow ${index + 1}`, colors[shade]);
      layer.outlineColor = colors[shade];
      // Babylon mitres an outline, which leaves spikes on sharp letters.
      layer.onBeforeDrawObservable.add(() => (layer.host.getContext().lineJoin = 'round'));
      return layer;
    });
    this.face = add(`${name} wordmark`, colors[0]);
  }

  /** Centred across `width`, with its top at `y`. It is as tall as its size. */
  place(width: number, y: number, size: number): void {
    for (const [index, label] of [...this.layers, this.face].entries()) {
      const depth = Math.max(0, LAYERS.length - 1 - index) * size * 0.024;
      label.fontSizeInPixels = Math.round(size);
      label.outlineWidth = label === this.face ? 0 : size * 0.11;
      place(label, { x: MARGIN + depth * 0.35, y: y + depth, width: width - 2 * MARGIN, height: size });
    }
  }
}

import type { Container } from '@babylonjs/gui/2D/controls/container';
import { centred, type Rect } from '../../../../render/rect';
import { place, type Overlay } from '../../../../ui/Overlay';
import type { ButtonSkin } from '../../../../ui/theme';
import { Button } from '../../../../ui/widgets/Button';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { INKS } from '../theme';
import { CARD_ASPECT, paintCard, type Face } from './paintCard';

const GLOW: ButtonSkin = { fill: 'transparent', hoverFill: INKS.gold, radius: 11, ink: '' };
const HALO = 4;
const TALLEST_NARROW = 204;

/** A card in a dialog. */
export class CardButton extends Button {
  private readonly picture: Drawing;
  private face: Face | undefined;

  constructor(overlay: Overlay, parent: Container, name: string, onPress: () => void) {
    super(overlay, parent, { name, skin: GLOW, onPress });
    this.picture = new Drawing(this, `${name} face`, (canvas, { width, height }) => {
      canvas.translate(HALO, HALO);
      if (this.face) paintCard(canvas, this.face, { width: width - 2 * HALO, height: height - 2 * HALO });
    });
  }

  show(face: Face | undefined): void {
    this.face = face;
    this.spoken = face && `${face.name}. ${face.text} ${face.footer} ${face.price ?? ''}`;
    this.isVisible = face !== undefined;
    this.markAsDirty();
  }

  /** From 0, edge on, to 1. */
  turn(share: number): void {
    this.picture.scaleX = Math.max(0.001, share * (2 - share));
  }

  /** As large as fits, and squatter than usual if that keeps it wide enough to read. */
  fit(cell: Rect): void {
    const width = Math.min(cell.width, Math.max(108, cell.height / CARD_ASPECT));
    // A narrow card is taller than usual, if there is room, so that its words leave some for the picture.
    place(
      this,
      centred({ width, height: Math.min(cell.height, Math.max(TALLEST_NARROW, width * CARD_ASPECT)) }, cell),
    );
  }
}

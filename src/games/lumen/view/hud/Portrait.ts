import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { paintPicture, type Picture } from '../art/pictures';

/** The picture of a piece, as large as fits. */
export class Portrait extends Drawing {
  private picture: Picture | undefined;

  constructor(parent: Container, name: string) {
    super(parent, name, (canvas, { width, height }) => {
      const size = Math.min(width, height);
      if (this.picture) paintPicture(canvas, this.picture, (width - size) / 2, (height - size) / 2, size);
    });
  }

  show(picture: Picture): void {
    if (JSON.stringify(picture) !== JSON.stringify(this.picture)) this.markAsDirty();
    this.picture = picture;
  }
}

import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../render/rect';
import { addGroup, place, type Overlay } from '../Overlay';
import { addLabel } from '../text/label';
import { Fade } from './Fade';

/** A game's name over its opening scene, with one line under it. Presses pass through. */
export class TitleCard {
  private readonly group: Container;
  private readonly name: TextBlock;
  private readonly line: TextBlock;
  private readonly fade: Fade;

  constructor(overlay: Overlay, name: string, color: string) {
    const group = (this.group = addGroup(overlay.root, 'title card'));
    this.name = addLabel(group, 'title name', name, overlay.theme, { size: 48, bold: true, color });
    this.line = addLabel(group, 'title line', '', overlay.theme, { size: 16 });
    for (const label of [this.name, this.line]) {
      label.shadowColor = '#000000';
      label.shadowBlur = 10;
      label.shadowOffsetY = 2;
    }
    this.fade = new Fade(overlay, group);
  }

  /** The name is as large as the rectangle allows. */
  place(rect: Rect): void {
    const size = Math.min(rect.height - 28, (1.55 * rect.width) / Math.max(8, this.name.text.length));
    place(this.group, rect);
    this.name.fontSizeInPixels = Math.round(size);
    this.name.topInPixels = -12;
    this.line.topInPixels = size / 2 + 2;
  }

  /** Undefined takes the card away. */
  show(line: string | undefined): void {
    if (line) this.line.text = line;
    this.fade.shown = line !== undefined;
  }
}

import type { Size } from '../stage/rect';
import { Fade } from './Fade';
import type { Overlay } from './Overlay';
import { Plate } from './Plate';

/** A panel in the middle of the screen, over a scrim that keeps presses from all that is behind it. */
export class Dialog {
  readonly panel: Plate;
  private readonly fade: Fade;

  constructor(overlay: Overlay, name: string, size: Size, onScrimPress?: () => void) {
    const { theme } = overlay;
    const scrim = new Plate(overlay.root, `${name} scrim`, { ...theme.dialog, fill: theme.scrim, radius: 0 });
    // A point too large all round, so that no hairline of the game shows at the edges.
    scrim.setPaddingInPixels(-2);
    scrim.zIndex = 10;
    scrim.onPointerClickObservable.add(() => onScrimPress?.());
    this.panel = new Plate(scrim, name, theme.dialog);
    this.panel.widthInPixels = size.width;
    this.panel.heightInPixels = size.height;
    this.fade = new Fade(overlay, scrim);
  }

  /** Puts it above other dialogs. */
  raise(): void {
    if (this.panel.parent) this.panel.parent.zIndex++;
  }

  get isOpen(): boolean {
    return this.fade.shown;
  }

  open(): void {
    this.fade.shown = true;
  }

  close(): void {
    this.fade.hideNow();
  }
}

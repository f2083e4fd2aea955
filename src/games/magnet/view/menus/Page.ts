import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { Size } from '../../../../render/rect';
import type { Focus } from '../../../../ui/widgets/Focus';

/** One of the screens or overlays, of which at most one is up. */
export interface Page {
  readonly root: Container;
  readonly focus: Focus;
  layOut(screen: Size): void;
  /** It has just come up. */
  enter(): void;
  /** Every frame while it is up, with the time since it came up. */
  animate?(seconds: number): void;
}

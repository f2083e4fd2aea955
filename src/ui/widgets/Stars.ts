import type { Container } from '@babylonjs/gui/2D/controls/container';
import { clamp, overshoot } from '../../render/motion';
import { place } from '../Overlay';
import { Icon } from './Icon';
import { ICONS } from './icons';

export interface StarInks {
  readonly earned: string;
  readonly unearned: string;
}

const BEAT_SECONDS = 0.32;
const UNEARNED_SCALE = 0.75;

/** A row of drawn stars. One not earned is smaller as well as paler. */
export class Stars {
  private readonly icons: Icon[];
  private shown = 0;

  constructor(
    parent: Container,
    name: string,
    private readonly inks: StarInks,
    count = 3,
  ) {
    this.icons = Array.from(
      { length: count },
      (_, index) => new Icon(parent, `${name} ${index + 1}`, ICONS.star, 24),
    );
  }

  place(x: number, y: number, size: number): this {
    this.icons.forEach((icon, index) => place(icon, { x: x + index * size, y, width: size, height: size }));
    return this;
  }

  show(earned: number): this {
    this.reveal(earned, Infinity);
    return this;
  }

  /** The earned ones pop in, one on each beat. Returns the index of a star that has just come, if one has. */
  reveal(earned: number, seconds: number): number | undefined {
    const beats = seconds / BEAT_SECONDS - 0.5;
    const before = this.shown;
    this.shown = clamp(Math.ceil(beats), 0, earned);
    for (const [index, icon] of this.icons.entries()) {
      const progress = index < earned ? clamp(beats - index, 0, 1) : 0;
      const swell = 0.45 * Math.sin(progress * Math.PI) * (1 - progress);
      icon.color = index < this.shown ? this.inks.earned : this.inks.unearned;
      icon.scaleX = icon.scaleY = UNEARNED_SCALE + (1 - UNEARNED_SCALE) * overshoot(progress) + swell;
    }
    return this.shown > before ? this.shown - 1 : undefined;
  }
}

import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Icon } from '../../../../ui/Icon';
import { ICONS } from '../../../../ui/icons';
import { place } from '../../../../ui/Overlay';
import { COLORS } from '../theme';

/** A row of three drawn stars. One not earned is smaller as well as paler. */
export class Stars {
  private readonly icons: Icon[];

  constructor(parent: Container, name: string) {
    this.icons = [1, 2, 3].map((number) => new Icon(parent, `${name} ${number}`, ICONS.star, 24));
  }

  place(x: number, y: number, size: number): this {
    this.icons.forEach((icon, index) => place(icon, { x: x + index * size, y, width: size, height: size }));
    return this;
  }

  /** `scaleOf` lets an earned star pop in. */
  show(earned: number, scaleOf: (index: number) => number = () => 1): this {
    this.icons.forEach((icon, index) => {
      icon.color = index < earned ? COLORS.gold : COLORS.unearned;
      icon.scaleX = icon.scaleY = index < earned ? scaleOf(index) : 0.75;
    });
    return this;
  }
}

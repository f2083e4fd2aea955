import type { Path2D } from '@napi-rs/canvas';
import { CITY, HORIZON } from '../../src/games/lumen/view/scene/composition';
import type { Point } from '../../src/sim/geometry/Route';
import type { Prop, Recipe, Scatter } from './recipe';
import { SURFACES, type Sheet } from './Sheet';

interface Placed extends Point {
  readonly prop: Prop;
  readonly scale: number;
}

/** A circle of the picture that no prop may cover. */
export interface Clearing extends Point {
  readonly radius: number;
}

/** Finds room for props, so that none hides the play or the city, and paints them from the back to the front. */
export class Props {
  private readonly placed: Placed[] = [];

  constructor(
    private readonly sheet: Sheet,
    private readonly land: Path2D,
    private readonly clearings: Clearing[],
  ) {}

  put(prop: Prop, at: Point, scale = 1): void {
    this.placed.push({ ...at, prop, scale });
  }

  /** Nothing may then stand in front of it. */
  addLandmark({ prop, near: [x, y], scale = 1, afloat = false }: Recipe['landmarks'][number]): void {
    const wanted = this.sheet.composition.toPicture({ x, y });
    for (let step = 0; step < 4000; step++) {
      const out = 0.08 * Math.sqrt(step);
      const at = { x: wanted.x + out * Math.cos(step * 2.4), y: wanted.y + out * Math.sin(step * 2.4) };
      if (!this.fits({ ...at, prop, scale }, afloat)) continue;
      this.put(prop, at, scale);
      this.clearings.push({
        x: at.x,
        y: at.y - 0.3 * prop.height * scale,
        radius: 0.8 * prop.halfWidth * scale,
      });
      return;
    }
  }

  scatter({ prop, density, scale: [least, most], clumping = 0, afloat = false }: Scatter): void {
    const { sheet } = this;
    const offset = sheet.any(0, 64);
    sheet.scatter(density, (x, y) => {
      // Things further back are smaller.
      const scale = sheet.any(least, most) * Math.min(1.15, 0.72 + 0.05 * (y - HORIZON));
      const placed = { x, y, prop, scale };
      if (sheet.noise(x * 0.4 + offset, y * 0.4) >= clumping && this.fits(placed, afloat))
        this.placed.push(placed);
    });
  }

  paint(): void {
    const { sheet } = this;
    sheet.as(SURFACES.land, () => {
      for (const placed of this.placed.sort((a, b) => a.y - b.y))
        sheet.at(placed, placed.scale, () => placed.prop.paint(sheet));
    });
  }

  isLand(x: number, y: number): boolean {
    const { paint } = this.sheet;
    paint.save();
    paint.resetTransform();
    const inside = paint.isPointInPath(this.land, x, y);
    paint.restore();
    return inside;
  }

  private fits({ x, y, prop, scale }: Placed, afloat: boolean): boolean {
    const [half, height] = [prop.halfWidth * scale, prop.height * scale];
    const hidesCity = Math.abs(x) - half < -CITY.left && y - height < HORIZON + 0.1;
    if (y < HORIZON + 0.3 || hidesCity) return false;
    const covers = (clearing: Clearing): boolean => {
      // Most props taper, so their upper corners are not counted.
      const up = Math.min(1, Math.max(0, (y - clearing.y) / height));
      const dx = Math.max(0, Math.abs(clearing.x - x) - half * (1 - 0.5 * up));
      return Math.hypot(dx, Math.max(0, clearing.y - y, y - height - clearing.y)) < clearing.radius;
    };
    const crowds = (other: Placed): boolean =>
      Math.hypot(other.x - x, 1.5 * (other.y - y)) < 0.8 * (other.prop.halfWidth * other.scale + half);
    if (this.clearings.some(covers) || this.placed.some(crowds)) return false;
    return (
      [-0.8, 0.8].every((side) => this.isLand(x + side * half, y) !== afloat) &&
      !(afloat && this.isLand(x, y - 0.4))
    );
  }
}

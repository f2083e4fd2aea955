import type { Point } from '../../../sim/geometry/Route';

interface Disc extends Point {
  readonly radius: number;
}

/** Finds touching discs in time linear in their number. No disc may be wider than a cell. */
export class SpatialGrid {
  private readonly side: number;
  /**
   * A linked list for each cell: `heads` holds the cell's latest disc, and `earlier` links each disc to the
   * previous one.
   */
  private readonly heads: Int32Array;
  private earlier = new Int32Array(256);
  private cells = new Int32Array(256);
  /**
   * Each disc's x, y and radius. Most neighbours do not touch, and this array is much faster to test than the
   * objects.
   */
  private discs = new Float64Array(3 * 256);

  /** Points further than `reach` from the origin count as being in the outermost cells. */
  constructor(
    private readonly reach: number,
    private readonly cellWidth: number,
  ) {
    // The grid has an empty border, so that neighbour lookups never go out of bounds.
    this.side = Math.ceil((2 * reach) / cellWidth) + 3;
    this.heads = new Int32Array(this.side * this.side).fill(-1);
  }

  /**
   * Visits each pair whose centres are closer than `touch` times their summed radii. Pairs are visited once,
   * earlier disc first, in a deterministic order. `visit` may move the two discs.
   */
  forEachTouchingPair<Item extends Disc>(
    items: readonly Item[],
    touch: number,
    visit: (a: Item, b: Item) => void,
  ): void {
    const { heads, side } = this;
    if (items.length > this.cells.length) {
      this.cells = new Int32Array(2 * items.length);
      this.earlier = new Int32Array(2 * items.length);
      this.discs = new Float64Array(6 * items.length);
    }
    const { cells, earlier, discs } = this;
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as Item;
      let { x, y } = item;
      const { radius } = item;
      const cell = this.line(y) * side + this.line(x);
      for (let row = cell - side; row <= cell + side; row += side) {
        for (let near = row - 1; near <= row + 1; near++) {
          for (let other = heads[near] as number; other >= 0; other = earlier[other] as number) {
            const dx = x - (discs[3 * other] as number);
            const dy = y - (discs[3 * other + 1] as number);
            const room = (discs[3 * other + 2] as number) + radius;
            if (dx * dx + dy * dy >= room * room * touch * touch) continue;
            const met = items[other] as Item;
            visit(met, item);
            discs[3 * other] = met.x;
            discs[3 * other + 1] = met.y;
            ({ x, y } = item);
          }
        }
      }
      discs[3 * index] = x;
      discs[3 * index + 1] = y;
      discs[3 * index + 2] = radius;
      cells[index] = cell;
      earlier[index] = heads[cell] as number;
      heads[cell] = index;
    }
    for (let index = 0; index < items.length; index++) heads[cells[index] as number] = -1;
  }

  private line(position: number): number {
    const { reach } = this;
    return 1 + Math.floor((Math.min(Math.max(position, -reach), reach) + reach) / this.cellWidth);
  }
}

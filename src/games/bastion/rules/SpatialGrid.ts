import type { Point } from '../../../sim/Route';

/** Finds the pairs of points that may be within one cell's width of each other, at a cost that grows with their number. */
export class SpatialGrid {
  private readonly side: number;
  /** For each cell, the last point put in it. For each point, the one put in its cell before it. */
  private readonly heads: Int32Array;
  private earlier = new Int32Array(256);
  private cells = new Int32Array(256);

  /** Points further than `reach` from the origin count as being in the outermost cells. */
  constructor(
    private readonly reach: number,
    private readonly cellWidth: number,
  ) {
    // An empty border, so that no cell's neighbour is off the grid.
    this.side = Math.ceil((2 * reach) / cellWidth) + 3;
    this.heads = new Int32Array(this.side * this.side).fill(-1);
  }

  /** Each pair once, the earlier point first, and always in the same order. */
  forEachNearPair<Item extends Point>(items: readonly Item[], visit: (a: Item, b: Item) => void): void {
    const { heads, side } = this;
    if (items.length > this.cells.length) {
      this.cells = new Int32Array(2 * items.length);
      this.earlier = new Int32Array(2 * items.length);
    }
    const { cells, earlier } = this;
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as Item;
      const cell = this.line(item.y) * side + this.line(item.x);
      for (let row = cell - side; row <= cell + side; row += side) {
        for (let near = row - 1; near <= row + 1; near++) {
          for (let other = heads[near] as number; other >= 0; other = earlier[other] as number)
            visit(items[other] as Item, item);
        }
      }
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

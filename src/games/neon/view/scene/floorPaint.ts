import { allCells, type Board, type Cell } from '../../../../sim/geometry/board';
import { Random } from '../../../../sim/state/Random';
import type { District } from '../../rules/mission/tuning';

// Each district's floor, in cells. It stays darker than the plots, and the road is painted over it.

type Grid = Pick<Board, 'columns' | 'rows'>;
type Floor = (canvas: CanvasRenderingContext2D, grid: Grid, random: Random) => void;

/** Soft patches of one colour, `squash` times as deep as they are wide. */
function paintPatches(
  canvas: CanvasRenderingContext2D,
  places: readonly Cell[],
  color: string,
  radius: number,
  squash: number,
): void {
  const patch = canvas.createRadialGradient(0, 0, 0, 0, 0, radius);
  patch.addColorStop(0, color);
  patch.addColorStop(1, `${color.slice(0, 7)}00`);
  canvas.fillStyle = patch;
  for (const { x, y } of places) {
    canvas.save();
    canvas.transform(1, 0, 0, squash, x, y);
    canvas.fillRect(-radius, -radius, 2 * radius, 2 * radius);
    canvas.restore();
  }
}

function scatter({ columns, rows }: Grid, random: Random, count: number): Cell[] {
  return Array.from({ length: count }, () => ({ x: random.between(0, columns), y: random.between(0, rows) }));
}

const FLOORS: Record<District, Floor> = {
  // Wet concrete slabs, with a striped edge and the lamps' reflections.
  docks(canvas, grid, random) {
    for (const { x, y } of allCells(grid).filter(({ x, y }) => (x + y) % 2 === 0 || x === 0)) {
      canvas.fillStyle = `hsl(190 42% ${random.between(9, 12.5)}%)`;
      canvas.fillRect(x - 0.47, y - 0.47, Math.min((x + y) % 2 ? 1 : 2, grid.columns - x) - 0.06, 0.94);
    }
    paintPatches(canvas, scatter(grid, random, 9), '#010a10cc', 1.5, 0.5);
    paintPatches(canvas, scatter(grid, random, 7), '#2ee6c838', 0.5, 3.2);
    paintPatches(canvas, scatter(grid, random, 5), '#ffa51e38', 0.45, 3.2);
    Object.assign(canvas, { strokeStyle: '#8a6414', lineWidth: 0.16 });
    canvas.setLineDash([0.3, 0.3]);
    canvas.strokeRect(-0.64, -0.64, grid.columns + 0.28, grid.rows + 0.28);
    canvas.setLineDash([]);
  },
  // Bricks in a basket weave, under pools of lantern light.
  market(canvas, grid, random) {
    for (const { x, y } of allCells(grid))
      for (const brick of [-1, 0, 1]) {
        canvas.fillStyle = `hsl(${random.between(-8, 14)} 46% ${random.between(10, 15)}%)`;
        if ((x + y) % 2) canvas.fillRect(x - 0.48, y + brick / 3 - 0.145, 0.96, 0.29);
        else canvas.fillRect(x + brick / 3 - 0.145, y - 0.48, 0.29, 0.96);
      }
    paintPatches(canvas, scatter(grid, random, 12), '#ff8a3c34', 2.2, 1);
  },
  // Triangles of glass, with snow blown across them and heaped along the edges.
  spire(canvas, grid, random) {
    for (const { x, y } of allCells(grid))
      for (const side of [-1, 1]) {
        const lean = (x + y) % 2 ? 0.46 : -0.46;
        canvas.fillStyle = `hsl(222 32% ${random.between(12, 19)}%)`;
        canvas.beginPath();
        canvas.moveTo(x + side * 0.48, y + side * lean);
        canvas.lineTo(x - side * 0.44, y + side * lean);
        canvas.lineTo(x + side * 0.48, y - side * lean);
        canvas.fill();
      }
    paintPatches(canvas, scatter(grid, random, 10), '#c8daff30', 2.4, 0.3);
    const drifts = scatter(grid, random, 26).map(({ x }, index) => ({
      x,
      y: index % 2 ? -0.9 : grid.rows - 0.1,
    }));
    paintPatches(canvas, drifts, '#dbe8ff66', 1.5, 0.6);
  },
};

export function paintFloor(canvas: CanvasRenderingContext2D, grid: Grid, district: District): void {
  FLOORS[district](canvas, grid, new Random(grid.columns * grid.rows, 'course'));
}

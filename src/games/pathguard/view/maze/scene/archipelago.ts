import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { BoardSpace } from '../../../../../render/BoardSpace';
import type { PlayArea } from '../../../../../render/camera/framing';
import { between, type Rect, type Size } from '../../../../../render/rect';
import { ball, join, put, stretch } from '../../../../../render/shapes';
import type { Point } from '../../../../../sim/geometry/Route';
import { isUpright } from '../../../../../ui/interfaceScale';
import { mazeRules } from '../../../mazeRules';
import { Island } from '../../../rules/maze/Island';
import { hex } from './regions';
import { islandShapes } from './scenery';

export const ISLANDS_A_REGION = 6;
const PITCH = { columns: 4, rows: 4.9, regionGap: 1.7 };
const SCALE = 0.22;
export const MAP_GRID = { columns: 28, rows: 13 };

/** In cells of `MAP_GRID`. The way snakes through each region's two columns, and on to the next. */
export function mapPlace(index: number): Point {
  const [column, step] = [Math.floor(index / 3), index % 3];
  const row = column % 2 === 0 ? 2 - step : step;
  return {
    x:
      (MAP_GRID.columns - 1) / 2 +
      (column - 2.5) * PITCH.columns +
      (Math.floor(column / 2) - 1) * PITCH.regionGap,
    y: (MAP_GRID.rows - 1) / 2 + (row - 1) * PITCH.rows - 0.4,
  };
}

export function layOutMap(screen: Size): { head: Rect; foot: Rect; playArea: PlayArea } {
  const width = Math.min(screen.width - 16, 560);
  const foot = { x: (screen.width - width) / 2, y: screen.height - 56, width, height: 48 };
  const top = isUpright(screen) || screen.height > 420 ? 62 : 56;
  return {
    head: between(14, 6, screen.width - 64, 54),
    foot,
    playArea: { screen, area: between(4, top, screen.width - 4, foot.y - 6), obstacles: [] },
  };
}

/** Each island in miniature, with a trail of beads between them. Those still locked lie in the dark. */
export function archipelago(isLocked: (id: string) => boolean): VertexData[] {
  const space = new BoardSpace(MAP_GRID);
  const levels = mazeRules.levels.filter(({ pack }) => pack === 'campaign');
  return levels.flatMap((level, index) => {
    const { ground, region } = level.createSetup(0);
    const [first, ...rest] = islandShapes(new Island(ground), region, true) as [VertexData, ...VertexData[]];
    const { x, z } = space.at(mapPlace(index), 0);
    const miniature = put(
      stretch(join([first, ...rest]), [SCALE, 1.5 * SCALE, SCALE]),
      [x, 0, z],
      0.22 * ((index % 2) - 0.5),
    );
    const brightness = isLocked(level.id) ? 0.7 : 1.25;
    miniature.colors = Array.from(miniature.colors ?? [], (value, at) =>
      at % 4 === 3 ? value : value * brightness,
    );
    const from = space.at(mapPlace(index - 1), 0);
    const bead = hex(isLocked(level.id) ? '#39457f' : '#ffd257');
    const trail = (index === 0 ? [] : [0.42, 0.5, 0.58]).map((share) =>
      put(ball(0.1, bead.scale(1.6), 1), [x + (from.x - x) * share, -0.2, z + (from.z - z) * share]),
    );
    return [miniature, ...trail];
  });
}

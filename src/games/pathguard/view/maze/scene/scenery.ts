import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { BoardSpace } from '../../../../../render/BoardSpace';
import type { Point3 } from '../../../../../render/camera/framing';
import { put } from '../../../../../render/shapes';
import { allCells } from '../../../../../sim/geometry/board';
import { HEADINGS, type Island } from '../../../rules/maze/Island';
import type { Region } from '../../../rules/maze/setup';
import { LAMP_HEIGHT, lantern, propsOn } from './props';
import { noise, REGION_SHADES } from './regions';
import { terrain } from './terrain';

/** A lantern stands at the inner edge of some of the cells that nothing can use. */
export function lanternsOf(island: Island): Point3[] {
  const space = new BoardSpace(island);
  const found: Point3[] = [];
  const cells = allCells(island);
  for (const cell of ['house', 'trees', 'rock'].flatMap((ground) =>
    cells.filter((cell) => island.groundAt(cell) === ground),
  )) {
    const way = HEADINGS.find(({ x, y }) =>
      ['grass', 'paving', 'goal'].includes(island.groundAt({ x: cell.x + x, y: cell.y + y })),
    );
    const lamp =
      way && space.at({ x: cell.x + 0.4 * (way.x + way.y), y: cell.y + 0.4 * (way.y - way.x) }, LAMP_HEIGHT);
    if (lamp && found.every(({ x, z }) => Math.hypot(x - lamp.x, z - lamp.z) > 3.4)) found.push(lamp);
  }
  return found;
}

/** All of an island that never moves. */
export function islandShapes(island: Island, region: Region, isMiniature: boolean): VertexData[] {
  const space = new BoardSpace(island);
  const shades = REGION_SHADES[region];
  const lamps = lanternsOf(island);
  const props = allCells(island).flatMap((cell) => {
    const ground = island.groundAt(cell);
    const plot = {
      region,
      shades,
      steps: isMiniature ? 1 : 2,
      luck: (purpose: number) => noise(cell.x, cell.y, purpose),
    };
    return propsOn(ground, plot).map((part) => put(part, [space.x(cell.x), 0, space.z(cell.y)]));
  });
  return [
    terrain(island, shades, lamps),
    ...props,
    ...(isMiniature ? [] : lamps.flatMap((lamp) => lantern(lamp, shades))),
  ];
}

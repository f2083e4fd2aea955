import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector4 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { BoardSpace } from '../../../../render/BoardSpace';
import type { BoardView } from '../../../../render/BoardView';
import { litMaterial, type SurfaceMaterial } from '../../../../render/materials';
import { assemble, chevron, put, reshape, sweep } from '../../../../render/shapes';
import type { Board } from '../../../../sim/geometry/board';
import { PALETTE } from './palette';
import { lanterns, PATH_HEIGHT, TRAY } from './space';

function tray({ columns, rows }: Board): VertexData {
  const { plinth, plinthFoot, rim, rimEdge } = PALETTE;
  const { rim: width, depth } = TRAY;
  return sweep(
    [
      [width - 0.22, -depth, plinthFoot],
      [width - 0.1, -depth + 0.12, plinthFoot],
      [width - 0.1, -0.2, plinth],
      [width, -0.16, plinth],
      [width, 0.05, rim],
      [width - 0.06, 0.11, rimEdge],
      [width - 0.09, 0.11, rim],
      [0.08, 0.11, rim],
      [0.001, 0, plinth],
    ],
    { halfX: columns / 2, halfZ: rows / 2 },
  );
}

function pegs(board: Board): VertexData[] {
  const { plinth, rim, rimEdge } = PALETTE;
  const peg = (): VertexData =>
    sweep([
      [0.27, -0.16, plinth],
      [0.27, 0.14, rim],
      [0.21, 0.2, rimEdge],
      [0.12, 0.2, rimEdge],
      [0.12, 0.36, PALETTE.lantern],
      [0.17, 0.37, rimEdge],
      [0, 0.48, rimEdge],
    ]);
  return lanterns(board).map(({ x, z }) => put(peg(), [x, 0, z]));
}

const glslColor = (color: Color3): string => `vec3(${color.asArray().join()})`;

/**
 * The floor is a little lighter in the middle, as if under a lamp, and so is every other cell, which makes cells easy to
 * count and to aim at. `patternValues` holds the board's size.
 */
const FLOOR_PATTERN = `
  vec2 share = place.xz / patternValues.xy, cells = place.xz + 0.5 * patternValues.xy, pixel = fwidth(cells);
  vec2 fromLine = 0.5 - abs(fract(cells) - 0.5), inset = smoothstep(0.05 - pixel, 0.05 + pixel, fromLine);
  float chequer = mod(floor(cells.x) + floor(patternValues.y - cells.y) + 1.0, 2.0) * inset.x * inset.y;
  base = mix(${glslColor(PALETTE.floor)}, ${glslColor(PALETTE.floorEdge)}, 2.0 * dot(share, share)) * (1.0 + 0.16 * chequer);
  float line = max(lineCoverage(fromLine.x, 0.028, pixel.x), lineCoverage(fromLine.y, 0.028, pixel.y));
  base = mix(base, ${glslColor(PALETTE.gridLine)}, line);`;

function pathTile(top: Color3): VertexData {
  const { pathSide } = PALETTE;
  return sweep(
    [
      [0.1, 0, pathSide],
      [0.1, PATH_HEIGHT - 0.03, pathSide],
      [0.07, PATH_HEIGHT, top],
      [0, PATH_HEIGHT, top],
    ],
    { steps: 2, halfX: 0.39, halfZ: 0.39 },
  );
}

function path({ route }: Board, space: BoardSpace): VertexData[] {
  return route.flatMap((cell, index) => {
    const [x, z] = [space.x(cell.x), space.z(cell.y)];
    const tile = put(pathTile(index % 2 ? PALETTE.pathAlternate : PALETTE.path), [x, 0, z]);
    const next = route[index + 1];
    if (!next || index === 0) return [tile];
    return [
      tile,
      put(
        chevron(0.2, PALETTE.pathArrow),
        [x, PATH_HEIGHT + 0.006, z],
        space.yaw(next.x - cell.x, next.y - cell.y),
      ),
    ];
  });
}

/** The static scenery: the pickable ground, and one mesh for the tray and the path. */
export class Island {
  private readonly scenery: Mesh;
  private readonly floor: SurfaceMaterial;
  private board: Board | undefined;

  constructor(
    board: Board,
    private readonly view: BoardView,
  ) {
    const scene = view.ground.getScene();
    this.floor = view.ground.material = litMaterial('floor', scene, { gloss: 0, pattern: FLOOR_PATTERN });
    this.scenery = assemble('tray and path', litMaterial('matte board', scene, { gloss: 0.04 }));
    this.scenery.receiveShadows = view.ground.receiveShadows = true;
    this.show(board);
  }

  show(board: Board): void {
    if (board === this.board) return;
    this.board = board;
    this.view.show(board);
    this.floor.setVector4('patternValues', new Vector4(board.columns, board.rows, 0, 0));
    reshape(this.scenery, [tray(board), ...pegs(board), ...path(board, this.view.space)]);
  }
}

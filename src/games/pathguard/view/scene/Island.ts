import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { Material } from '@babylonjs/core/Materials/material';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { GroundMesh } from '@babylonjs/core/Meshes/groundMesh';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { BoardSpace } from '../../../../render/BoardSpace';
import type { BoardView } from '../../../../render/BoardView';
import { assemble, chevron, put, reshape, stroke, sweep } from '../../../../render/shapes';
import { allCells, type Board } from '../../../../sim/geometry/board';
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

function gridLines({ columns, rows }: Board): VertexData[] {
  const line = (length: number): VertexData => stroke(length, 0.028, PALETTE.gridLine);
  const inner = (count: number): number[] =>
    Array.from({ length: count - 1 }, (_, index) => index + 1 - count / 2);
  return [
    ...inner(columns).map((x) => put(line(rows), [x, 0.006, 0], Math.PI / 2)),
    ...inner(rows).map((z) => put(line(columns), [0, 0.006, z])),
  ];
}

/** A little lighter in the middle, as if under a lamp. `x` and `z` run from -0.5 to 0.5. */
function floorColor(x: number, z: number): Color3 {
  return Color3.Lerp(PALETTE.floor, PALETTE.floorEdge, 2 * (x * x + z * z));
}

/** Every other cell is a shade lighter, which makes cells easy to count and to aim at. */
function chequers(board: Board, space: BoardSpace): VertexData[] {
  return allCells(board)
    .filter(({ x, y }) => (x + y) % 2 === 0)
    .map((cell) => {
      const { x, y, z } = space.at(cell, 0.004);
      const color = floorColor(x / board.columns, z / board.rows).scale(1.16);
      return put(
        sweep(
          [
            [0.06, 0, color],
            [0, 0, color],
          ],
          { steps: 1, halfX: 0.39, halfZ: 0.39 },
        ),
        [x, y, z],
      );
    });
}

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

function paintGround(ground: GroundMesh, material: Material): void {
  const positions = ground.getVerticesData(VertexBuffer.PositionKind) ?? [];
  const colors: number[] = [];
  for (let at = 0; at < positions.length; at += 3) {
    const [x, z] = [positions[at] ?? 0, positions[at + 2] ?? 0];
    colors.push(...floorColor(x, z).asArray(), 1);
  }
  ground.setVerticesData(VertexBuffer.ColorKind, colors);
  ground.material = material;
  ground.receiveShadows = true;
}

/** The static scenery: the pickable ground, and one mesh for the tray, the grid and the path. */
export class Island {
  private readonly scenery: Mesh;
  private board: Board | undefined;

  constructor(
    board: Board,
    private readonly view: BoardView,
    material: Material,
  ) {
    paintGround(view.ground, material);
    this.scenery = assemble('tray, grid and path', material);
    this.scenery.receiveShadows = true;
    this.show(board);
  }

  show(board: Board): void {
    if (board === this.board) return;
    this.board = board;
    this.view.show(board);
    reshape(this.scenery, [
      tray(board),
      ...pegs(board),
      ...chequers(board, this.view.space),
      ...gridLines(board),
      ...path(board, this.view.space),
    ]);
  }
}

import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.pure';
import type { GroundMesh } from '@babylonjs/core/Meshes/groundMesh';
import type { Scene } from '@babylonjs/core/scene';
import { isOnBoard, type Cell } from '../sim/geometry/board';
import type { Point } from '../sim/geometry/Route';
import { BoardSpace, type Grid } from './BoardSpace';
import { distanceToCylinder } from './camera/distanceToCylinder';
import { frameBoard, type PlayArea, type Framing, type Surround } from './camera/framing';
import { OrbitCamera } from './camera/OrbitCamera';
import { pickGround, pickingRay, toScreen } from './camera/screenSpace';
import { clamp } from './motion';

/** An upright cylinder on the centre of a cell, as a simple shape for picking what stands there. In cells. */
export interface Collider extends Cell {
  readonly radius: number;
  readonly height: number;
}

const MIN_RADIUS = 6;
/** In cells. */
const MIDDLE_RADIUS = 0.25;

/** A grid board under an orbiting camera: the ground that is picked, and the ways between cells and the screen. */
export class BoardView {
  readonly space: BoardSpace;
  readonly orbit: OrbitCamera;
  /** One unit square, scaled to the board and its margin. */
  readonly ground: GroundMesh;
  /** What stands on the board. A press on one picks its cell, and not the ground behind it. */
  colliders: () => readonly Collider[] = () => [];
  /** The middle of such a cell can be pressed even where something tall stands in front of it. */
  isWanted: (cell: Cell) => boolean = () => false;
  private playArea: PlayArea | undefined;
  private framing: Framing | undefined;

  constructor(
    scene: Scene,
    grid: Grid,
    private readonly surround: Surround,
    private readonly groundMargin = 0,
  ) {
    this.space = new BoardSpace(grid);
    this.orbit = new OrbitCamera(scene, { x: 0, z: 0, minRadius: MIN_RADIUS });
    this.ground = CreateGround('ground', { subdivisions: 8 }, scene);
    this.resize(grid);
  }

  get middle(): Cell {
    const { columns, rows } = this.space.grid;
    return { x: columns >> 1, y: rows >> 1 };
  }

  /** How far the camera has gone round from facing row 0. */
  get quarterTurns(): number {
    return Math.round(this.orbit.camera.alpha / (Math.PI / 2) + 1);
  }

  /** A run may bring a board of another size. */
  show(grid: Grid): void {
    const { columns, rows } = this.space.grid;
    if (grid.columns === columns && grid.rows === rows) return;
    this.resize(grid);
    if (this.playArea) this.fitInto(this.playArea);
  }

  fitInto(playArea: PlayArea): void {
    this.playArea = playArea;
    this.framing = frameBoard(this.space.grid, this.surround, playArea);
    this.frame();
    this.orbit.arrive();
  }

  frame(): void {
    if (this.framing) this.orbit.glideTo(this.framing);
  }

  /** In CSS pixels. */
  pan(dx: number, dy: number): void {
    const engine = this.ground.getEngine();
    this.orbit.pan(dx, dy, engine.getRenderHeight(true) * engine.getHardwareScalingLevel());
  }

  cellAt(point: Readonly<Point>): Cell | undefined {
    const ray = pickingRay(this.orbit.camera, point);
    const [hit] = this.colliders()
      .map((collider) => ({
        collider,
        distance: distanceToCylinder(ray, this.space.at(collider, collider.height), collider.radius),
      }))
      .filter(({ distance }) => distance < Infinity)
      .sort((a, b) => a.distance - b.distance);
    const picked = pickGround(this.ground, point);
    const cell = picked && this.space.cellAt(picked);
    const front = hit && { x: hit.collider.x, y: hit.collider.y };
    if (!cell || !isOnBoard(this.space.grid, cell)) return front;
    const fromMiddle = Math.hypot(picked.x - this.space.x(cell.x), picked.z - this.space.z(cell.y));
    const passesThrough = front && !this.isWanted(front) && this.isWanted(cell) && fromMiddle < MIDDLE_RADIUS;
    return front && !passesThrough ? front : cell;
  }

  screenPoint({ x, y }: Readonly<Point>): Point {
    return toScreen(this.orbit.camera, new Vector3(this.space.x(x), 0, this.space.z(y)));
  }

  /** The next cell in a direction on the screen, however the board is turned. */
  neighbour({ x, y }: Cell, way: Readonly<Point>): Cell {
    const turn = this.quarterTurns * (Math.PI / 2);
    const [sin, cos] = [Math.round(Math.sin(turn)), Math.round(Math.cos(turn))];
    const { columns, rows } = this.space.grid;
    return {
      x: clamp(x + way.x * cos + way.y * sin, 0, columns - 1),
      y: clamp(y - way.x * sin + way.y * cos, 0, rows - 1),
    };
  }

  private resize(grid: Grid): void {
    const { columns, rows } = (this.space.grid = grid);
    this.ground.scaling.set(columns + 2 * this.groundMargin, 1, rows + 2 * this.groundMargin);
    this.ground.computeWorldMatrix(true);
    Object.assign(this.orbit.limits, { x: columns / 2 - 1, z: rows / 2 - 1 });
  }
}

import '@babylonjs/core/Meshes/thinInstanceMesh';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from '../camera/framing';
import { assemble, reshape } from '../shapes';
import { InstanceBuffer } from './InstanceBuffer';

/** Builds the shapes of one mesh. */
export type Model = () => VertexData | VertexData[];

/** A direction on the ground, of length 1. */
export interface Heading {
  readonly x: number;
  readonly z: number;
}

/**
 * Draws any number of copies of a mesh in one draw call, as thin instances. Every frame adds them all again
 * between `begin` and `end`, so the picture always matches the state. This is the hottest code in a frame, so
 * it writes matrix elements directly: Babylon's Matrix costs several times as much.
 */
export class InstanceBatch {
  private readonly matrices: InstanceBuffer;
  private readonly colors: InstanceBuffer;
  private count = 0;
  private sentCount = 0;

  /** With `unbuilt`, the mesh is empty until its first copy is drawn. Most kinds are not on the screen when a level opens. */
  constructor(
    readonly mesh: Mesh,
    private unbuilt?: Model,
  ) {
    // The copies cover the whole view, so computing their bounds would never cull the mesh.
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.doNotSyncBoundingInfo = true;
    mesh.freezeWorldMatrix();
    this.matrices = new InstanceBuffer(mesh, 'matrix', 16);
    this.colors = new InstanceBuffer(mesh, 'color', 4);
    mesh.isVisible = false;
    // Until the first `end` a built batch holds zero-sized instances, so that its shader compiles before play.
    if (!unbuilt) this.send(1);
  }

  begin(): void {
    this.count = 0;
  }

  /** Adds an upright copy, turned by `yaw` radians so that at 0 its +z faces +z, and at π/2 faces +x. */
  add(x: number, y: number, z: number, width = 1, height = width, yaw = 0): this {
    const at = this.claim();
    const m = this.matrices.values;
    m[at] = m[at + 10] = yaw === 0 ? width : Math.cos(yaw) * width;
    m[at + 2] = -(m[at + 8] = yaw === 0 ? 0 : Math.sin(yaw) * width);
    m[at + 5] = height;
    m[at + 12] = x;
    m[at + 13] = y;
    m[at + 14] = z;
    return this;
  }

  /** Adds an upright copy whose +z faces along `ahead`. */
  addFacing(place: Point3, width: number, height: number, ahead: Heading): this {
    const at = this.claimAt(place);
    const m = this.matrices.values;
    m[at] = m[at + 10] = ahead.z * width;
    m[at + 2] = -(m[at + 8] = ahead.x * width);
    m[at + 5] = height;
    return this;
  }

  /** Adds a copy that faces along `ahead`, tipped forward by `pitch` radians and sideways by `roll`. */
  addTilted(place: Point3, size: number, ahead: Heading, pitch: number, roll = 0): this {
    const at = this.claimAt(place);
    const m = this.matrices.values;
    const sin = Math.sin(pitch);
    const cos = Math.cos(pitch);
    const rolled = roll === 0 ? 0 : Math.sin(roll) * size;
    const level = roll === 0 ? size : Math.cos(roll) * size;
    m[at] = level * ahead.z + rolled * ahead.x * sin;
    m[at + 1] = rolled * cos;
    m[at + 2] = rolled * ahead.z * sin - level * ahead.x;
    m[at + 4] = level * ahead.x * sin - rolled * ahead.z;
    m[at + 5] = level * cos;
    m[at + 6] = level * ahead.z * sin + rolled * ahead.x;
    m[at + 8] = size * ahead.x * cos;
    m[at + 9] = -size * sin;
    m[at + 10] = size * ahead.z * cos;
    return this;
  }

  /** Adds a copy with any orientation. Only the rotation and scale of `orientation` are used. */
  addOriented(x: number, y: number, z: number, size: number, orientation: Matrix): this {
    this.add(x, y, z);
    const at = this.count * 16 - 16;
    const [m, turn] = [this.matrices.values, orientation.m];
    for (let index = 0; index < 11; index++) m[at + index] = (turn[index] as number) * size;
    return this;
  }

  /**
   * Adds a copy of a shape that lies in its local xy plane. The axes are in world space, scaled by `width`
   * and `height`.
   */
  addFlat(place: Point3, xAxis: Point3, yAxis: Point3, width = 1, height = 1): this {
    const at = this.claimAt(place);
    const m = this.matrices.values;
    m[at] = xAxis.x * width;
    m[at + 1] = xAxis.y * width;
    m[at + 2] = xAxis.z * width;
    m[at + 4] = yAxis.x * height;
    m[at + 5] = yAxis.y * height;
    m[at + 6] = yAxis.z * height;
    m[at + 8] = m[at + 10] = 0;
    return this;
  }

  /** Colours the copy that was added last. It multiplies the mesh's own colours. */
  tint({ r, g, b }: Color3, alpha = 1): void {
    const at = this.count * 4 - 4;
    const { values } = this.colors;
    values[at] = r;
    values[at + 1] = g;
    values[at + 2] = b;
    values[at + 3] = alpha;
  }

  end(): void {
    const { mesh, count } = this;
    if (count === 0 && this.sentCount === 0) return;
    if (this.unbuilt) reshape(mesh, [this.unbuilt()].flat());
    this.unbuilt = undefined;
    this.send(count);
  }

  private send(count: number): void {
    this.matrices.send(count);
    this.colors.send(count);
    if (count === this.sentCount) return;
    this.mesh.thinInstanceCount = this.sentCount = count;
    // With no instances Babylon would draw the mesh itself, once, at the origin.
    this.mesh.isVisible = count > 0;
  }

  /** Appends a white, untilted instance and returns the offset of its matrix. */
  private claim(): number {
    if (this.count === this.matrices.capacity) this.grow();
    const at = this.count++ * 16;
    const m = this.matrices.values;
    const c = this.colors.values;
    m[at + 1] = m[at + 4] = m[at + 6] = m[at + 9] = 0;
    m[at + 15] = c[at >> 2] = c[(at >> 2) + 1] = c[(at >> 2) + 2] = c[(at >> 2) + 3] = 1;
    return at;
  }

  private claimAt({ x, y, z }: Point3): number {
    const at = this.claim();
    const m = this.matrices.values;
    m[at + 12] = x;
    m[at + 13] = y;
    m[at + 14] = z;
    return at;
  }

  private grow(): void {
    this.matrices.grow();
    this.colors.grow();
  }
}

/** A scene's batches, begun and ended together. Translucent ones are drawn in the order that they were added. */
export class BatchSet {
  private readonly batches: InstanceBatch[] = [];

  begin(): void {
    for (const batch of this.batches) batch.begin();
  }

  end(): void {
    for (const batch of this.batches) batch.end();
  }

  /** The first batch of each material is built at once, so that no shader is left to compile during play. */
  protected batch(name: string, material: Material, model: Model): InstanceBatch {
    const batch = this.batches.some(({ mesh }) => mesh.material === material)
      ? new InstanceBatch(assemble(name, material), model)
      : new InstanceBatch(assemble(name, material, ...[model()].flat()));
    batch.mesh.alphaIndex = this.batches.push(batch);
    return batch;
  }
}

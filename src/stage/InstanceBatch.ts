import '@babylonjs/core/Meshes/thinInstanceMesh';
import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from './framing';
import { InstanceBuffer } from './InstanceBuffer';
import { assemble } from './shapes';

/** A direction on the ground, of length 1. */
export interface Heading {
  readonly x: number;
  readonly z: number;
}

/**
 * Any number of copies of a mesh in one draw call, as thin instances. Each frame lists them afresh between
 * `begin` and `end`, so the picture cannot drift from the state. Babylon's Matrix would cost several times
 * what writing its sixteen numbers does, and this is the hottest code in a frame.
 */
export class InstanceBatch {
  private readonly matrices: InstanceBuffer;
  private readonly colors: InstanceBuffer;
  private count = 0;

  constructor(readonly mesh: Mesh) {
    // The copies are spread over the whole view, so working out their bounds would never cull them.
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.doNotSyncBoundingInfo = true;
    mesh.freezeWorldMatrix();
    // Until the first `end` the batch is full of empty instances, so its shader compiles before play.
    this.matrices = new InstanceBuffer(mesh, 'matrix', 16);
    this.colors = new InstanceBuffer(mesh, 'color', 4);
  }

  begin(): void {
    this.count = 0;
  }

  /** Adds an upright copy, turned by `yaw` radians so that at 0 its +z faces +z, and at π/2 faces +x. */
  add(x: number, y: number, z: number, width = 1, height = width, yaw = 0): this {
    const sin = yaw === 0 ? 0 : Math.sin(yaw) * width;
    const cos = yaw === 0 ? width : Math.cos(yaw) * width;
    return this.claim(x, y, z).axis(0, cos, 0, -sin).axis(1, 0, height, 0).axis(2, sin, 0, cos);
  }

  /** Adds an upright copy whose +z faces along `ahead`. */
  addFacing({ x, y, z }: Point3, width: number, height: number, ahead: Heading): this {
    const sin = ahead.x * width;
    const cos = ahead.z * width;
    return this.claim(x, y, z).axis(0, cos, 0, -sin).axis(1, 0, height, 0).axis(2, sin, 0, cos);
  }

  /** Adds a copy that faces along `ahead`, tipped forward by `pitch` radians and sideways by `roll`. */
  addTilted({ x, y, z }: Point3, size: number, ahead: Heading, pitch: number, roll = 0): this {
    const sin = Math.sin(pitch);
    const cos = Math.cos(pitch);
    const rolled = roll === 0 ? 0 : Math.sin(roll) * size;
    const level = roll === 0 ? size : Math.cos(roll) * size;
    const upX = ahead.x * sin;
    const upZ = ahead.z * sin;
    return this.claim(x, y, z)
      .axis(0, level * ahead.z + rolled * upX, rolled * cos, rolled * upZ - level * ahead.x)
      .axis(1, level * upX - rolled * ahead.z, level * cos, level * upZ + rolled * ahead.x)
      .axis(2, size * ahead.x * cos, -size * sin, size * ahead.z * cos);
  }

  /** Adds a copy with any orientation. Only the rotation and scale of `orientation` are used. */
  addOriented(x: number, y: number, z: number, size: number, { m }: Matrix): this {
    this.claim(x, y, z);
    for (let row = 0; row < 3; row++) {
      const at = row * 4;
      this.axis(row, (m[at] as number) * size, (m[at + 1] as number) * size, (m[at + 2] as number) * size);
    }
    return this;
  }

  /** Adds a copy of a shape that lies in its own xy plane. Its two axes are given in the world, and then stretched. */
  addFlat({ x, y, z }: Point3, xAxis: Point3, yAxis: Point3, width = 1, height = 1): this {
    return this.claim(x, y, z)
      .axis(0, xAxis.x * width, xAxis.y * width, xAxis.z * width)
      .axis(1, yAxis.x * height, yAxis.y * height, yAxis.z * height)
      .axis(2, 0, 0, 0);
  }

  /** Colours the copy that was added last. It multiplies the mesh's own colours. */
  tint({ r, g, b }: Color3, alpha = 1): void {
    this.colors.write(this.count * 4 - 4, r, g, b, alpha);
  }

  end(): void {
    const { mesh, count } = this;
    mesh.thinInstanceCount = count;
    // With no instances Babylon would draw the mesh itself, once, at the origin.
    mesh.isVisible = count > 0;
    this.matrices.send(count);
    this.colors.send(count);
  }

  private claim(x: number, y: number, z: number): this {
    const { matrices, colors } = this;
    if (this.count === matrices.capacity) for (const buffer of [matrices, colors]) buffer.grow();
    colors.write(this.count * 4, 1, 1, 1, 1);
    matrices.write(this.count++ * 16 + 12, x, y, z, 1);
    return this;
  }

  private axis(row: number, x: number, y: number, z: number): this {
    this.matrices.write(this.count * 16 - 16 + row * 4, x, y, z, 0);
    return this;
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

  protected batch(name: string, material: Material, ...shapes: VertexData[]): InstanceBatch {
    const batch = new InstanceBatch(assemble(name, material, ...shapes));
    batch.mesh.alphaIndex = this.batches.push(batch);
    return batch;
  }
}

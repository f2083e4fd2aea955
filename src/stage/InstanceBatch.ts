import '@babylonjs/core/Meshes/thinInstanceMesh';
import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from './framing';
import { assemble } from './shapes';

const FIRST_CAPACITY = 32;

function doubled(buffer: Float32Array): Float32Array {
  const larger = new Float32Array(buffer.length * 2);
  larger.set(buffer);
  return larger;
}

/**
 * Any number of copies of a mesh in one draw call, as thin instances. Each frame lists them afresh between
 * `begin` and `end`, so the picture cannot drift from the state. The buffers double when they fill.
 */
export class InstanceBatch {
  private matrices: Float32Array = new Float32Array(FIRST_CAPACITY * 16);
  private colors: Float32Array = new Float32Array(FIRST_CAPACITY * 4).fill(1);
  private count = 0;

  constructor(readonly mesh: Mesh) {
    // The copies are spread over the whole view, so working out their bounds would never cull them.
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.doNotSyncBoundingInfo = true;
    // Until the first `end` the batch is full of empty instances, so its shader compiles before play.
    this.bindBuffers();
  }

  begin(): void {
    this.count = 0;
  }

  /** Adds an upright copy, turned by `yaw` radians so that at 0 its +z faces +z, and at π/2 faces +x. */
  add(x: number, y: number, z: number, width = 1, height = width, yaw = 0): this {
    const at = this.claim();
    const { matrices } = this;
    const sin = Math.sin(yaw) * width;
    const cos = Math.cos(yaw) * width;
    matrices.fill(0, at, at + 16);
    matrices[at] = matrices[at + 10] = cos;
    matrices[at + 2] = -sin;
    matrices[at + 5] = height;
    matrices[at + 8] = sin;
    return this.translate(at, x, y, z);
  }

  /** Adds a copy with any orientation. Only the rotation and scale of `orientation` are used. */
  addOriented(x: number, y: number, z: number, size: number, orientation: Matrix): this {
    const at = this.claim();
    const source = orientation.m;
    for (let index = 0; index < 12; index++) this.matrices[at + index] = (source[index] as number) * size;
    return this.translate(at, x, y, z);
  }

  /** Adds a copy of a shape that lies in its own xy plane, with those two axes given in the world. */
  addFlat({ x, y, z }: Point3, xAxis: Vector3, yAxis: Vector3): this {
    const at = this.claim();
    this.matrices.fill(0, at, at + 12);
    xAxis.toArray(this.matrices, at);
    yAxis.toArray(this.matrices, at + 4);
    return this.translate(at, x, y, z);
  }

  /** Colours the copy that was added last. It multiplies the mesh's own colours. */
  tint({ r, g, b }: Color3, alpha = 1): void {
    const at = (this.count - 1) * 4;
    this.colors[at] = r;
    this.colors[at + 1] = g;
    this.colors[at + 2] = b;
    this.colors[at + 3] = alpha;
  }

  end(): void {
    const { mesh, count } = this;
    mesh.thinInstanceCount = count;
    // With no instances Babylon would draw the mesh itself, once, at the origin.
    mesh.isVisible = count > 0;
    if (count === 0) return;
    mesh.thinInstanceBufferUpdated('matrix');
    mesh.thinInstanceBufferUpdated('color');
  }

  private claim(): number {
    if (this.count * 16 === this.matrices.length) {
      this.matrices = doubled(this.matrices);
      this.colors = doubled(this.colors);
      this.bindBuffers();
    }
    this.colors.fill(1, this.count * 4, this.count * 4 + 4);
    return this.count++ * 16;
  }

  private translate(at: number, x: number, y: number, z: number): this {
    this.matrices[at + 12] = x;
    this.matrices[at + 13] = y;
    this.matrices[at + 14] = z;
    this.matrices[at + 15] = 1;
    return this;
  }

  private bindBuffers(): void {
    this.mesh.thinInstanceSetBuffer('matrix', this.matrices, 16, false);
    this.mesh.thinInstanceSetBuffer('color', this.colors, 4, false);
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

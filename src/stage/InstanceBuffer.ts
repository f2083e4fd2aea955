import type { Mesh } from '@babylonjs/core/Meshes/mesh';

const FIRST_CAPACITY = 32;

/** One attribute of a mesh's thin instances. It goes to the graphics card only when it has changed. */
export class InstanceBuffer {
  capacity = FIRST_CAPACITY;
  private values: Float32Array;
  /** What the graphics card holds. NaN where that is not known. */
  private sent: Float32Array;

  constructor(
    private readonly mesh: Mesh,
    private readonly kind: 'matrix' | 'color',
    private readonly stride: number,
  ) {
    this.values = new Float32Array(FIRST_CAPACITY * stride);
    this.sent = this.bind();
    // A lost context takes the buffer's contents with it.
    mesh.onRebuildObservable.add(() => this.sent.fill(NaN));
  }

  write(at: number, a: number, b: number, c: number, d: number): void {
    const { values } = this;
    values[at] = a;
    values[at + 1] = b;
    values[at + 2] = c;
    values[at + 3] = d;
  }

  grow(): void {
    const larger = new Float32Array((this.capacity *= 2) * this.stride);
    larger.set(this.values);
    this.values = larger;
    this.sent = this.bind();
  }

  /** Call after setting the mesh's count of instances. */
  send(count: number): void {
    const { values, sent } = this;
    const length = count * this.stride;
    let same = 0;
    while (same < length && values[same] === sent[same]) same++;
    if (same === length) return;
    sent.set(values.subarray(0, length));
    this.mesh.thinInstanceBufferUpdated(this.kind);
  }

  private bind(): Float32Array {
    this.mesh.thinInstanceSetBuffer(this.kind, this.values, this.stride, false);
    return new Float32Array(this.values.length).fill(NaN);
  }
}

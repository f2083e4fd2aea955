import type { Mesh } from '@babylonjs/core/Meshes/mesh';

const FIRST_CAPACITY = 32;

/** One attribute buffer of a mesh's thin instances. It is uploaded to the GPU only when it has changed. */
export class InstanceBuffer {
  capacity = FIRST_CAPACITY;
  values: Float32Array;
  /** `pairs` views `values` as 64-bit floats, to compare two at a time. `sent` is a copy of the last upload. */
  private pairs: Float64Array;
  private sent: Float64Array;

  constructor(
    private readonly mesh: Mesh,
    private readonly kind: 'matrix' | 'color',
    private readonly stride: number,
  ) {
    this.values = new Float32Array(FIRST_CAPACITY * stride);
    [this.pairs, this.sent] = this.bind();
    // Losing the WebGL context empties the GPU buffer, so force the next upload.
    mesh.onRebuildObservable.add(() => this.sent.fill(NaN));
  }

  grow(): void {
    const larger = new Float32Array((this.capacity *= 2) * this.stride);
    larger.set(this.values);
    this.values = larger;
    [this.pairs, this.sent] = this.bind();
  }

  send(count: number): void {
    const { pairs, sent } = this;
    const length = (count * this.stride) / 2;
    let same = 0;
    while (same < length && pairs[same] === sent[same]) same++;
    if (same === length) return;
    sent.set(pairs.subarray(0, length));
    this.mesh.thinInstancePartialBufferUpdate(this.kind, count, 0);
  }

  private bind(): [Float64Array, Float64Array] {
    this.mesh.thinInstanceSetBuffer(this.kind, this.values, this.stride, false);
    const pairs = new Float64Array(this.values.buffer);
    return [pairs, pairs.map(() => NaN)];
  }
}

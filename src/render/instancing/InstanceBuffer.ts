import type { Mesh } from '@babylonjs/core/Meshes/mesh';

const FIRST_CAPACITY = 32;
/** The names that Babylon gives the two buffers among the mesh's own. */
const VERTEX_BUFFERS = { matrix: 'world0', color: 'instanceColor' };

/** One attribute buffer of a mesh's thin instances. Only what has changed is uploaded to the GPU. */
export class InstanceBuffer {
  capacity = FIRST_CAPACITY;
  values: Float32Array;
  /** `pairs` views `values` as 64-bit floats, to compare two at a time. `sent` is a copy of what the GPU has. */
  private upload: { readonly pairs: Float64Array; readonly sent: Float64Array } | undefined;
  private readonly gl: WebGL2RenderingContext;

  constructor(
    private readonly mesh: Mesh,
    private readonly kind: 'matrix' | 'color',
    private readonly stride: number,
  ) {
    this.values = new Float32Array(FIRST_CAPACITY * stride);
    this.gl = mesh.getEngine().getRenderingCanvas()?.getContext('webgl2') as WebGL2RenderingContext;
    // Losing the WebGL context empties the GPU buffer, so force the next upload.
    mesh.onRebuildObservable.add(() => this.upload?.sent.fill(NaN));
  }

  grow(): void {
    const larger = new Float32Array((this.capacity *= 2) * this.stride);
    larger.set(this.values);
    this.values = larger;
    this.upload = undefined;
  }

  send(count: number): void {
    if (!this.upload) return this.bind();
    const { gl } = this;
    const { pairs, sent } = this.upload;
    const end = (count * this.stride) / 2;
    let start = 0;
    while (start < end && pairs[start] === sent[start]) start++;
    if (start === end) return;
    sent.set(pairs.subarray(start, end), start);
    // Babylon's own update binds and unbinds the array buffer, and this is a sixth of a frame. It does not use this target.
    const buffer = this.mesh.getVertexBuffer(VERTEX_BUFFERS[this.kind])?.getBuffer();
    gl.bindBuffer(gl.COPY_WRITE_BUFFER, buffer?.underlyingResource as WebGLBuffer);
    gl.bufferSubData(gl.COPY_WRITE_BUFFER, 8 * start, pairs, start, end - start);
  }

  private bind(): void {
    this.mesh.thinInstanceSetBuffer(this.kind, this.values, this.stride, false);
    const pairs = new Float64Array(this.values.buffer);
    this.upload = { pairs, sent: pairs.slice() };
  }
}

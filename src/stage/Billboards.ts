import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from './framing';
import type { InstanceBatch } from './InstanceBatch';

/** A white strip from x = 0 to 1 and y = -1 to 1. `alphas` run across it, evenly spaced. */
export function strip(alphas: readonly number[]): VertexData {
  const across = (index: number): number => (2 * index) / (alphas.length - 1) - 1;
  return Object.assign(new VertexData(), {
    positions: alphas.flatMap((_, index) => [0, across(index), 0, 1, across(index), 0]),
    normals: alphas.flatMap(() => [0, 0, -1, 0, 0, -1]),
    colors: alphas.flatMap((alpha) => [1, 1, 1, alpha, 1, 1, 1, alpha]),
    indices: alphas.slice(1).flatMap((_, band) => [0, 1, 3, 0, 3, 2].map((corner) => 2 * band + corner)),
  });
}

const GAUGE_HEIGHT = 0.07;
const TROUGH = new Color3(0.02, 0.02, 0.05);

/** Halos are discs in their own xy plane, and the other two are strips. */
type Batches = Readonly<Record<'halos' | 'beams' | 'gauges', InstanceBatch>>;

/** What always faces the camera. Call `face` once a frame, first. */
export class Billboards {
  private readonly right = new Vector3();
  private readonly up = new Vector3();
  private readonly forward = new Vector3();
  private readonly from = new Vector3();
  private readonly along = new Vector3();
  private readonly across = new Vector3();

  constructor(
    private readonly camera: Camera,
    private readonly batches: Batches,
  ) {}

  face(): void {
    const { m } = this.camera.getWorldMatrix();
    Vector3.FromArrayToRef(m, 0, this.right);
    Vector3.FromArrayToRef(m, 4, this.up);
    Vector3.FromArrayToRef(m, 8, this.forward);
  }

  addHalo({ x, y, z }: Point3, radius: number, color: Color3, strength: number): void {
    this.batches.halos.addOriented(x, y, z, radius, this.camera.getWorldMatrix()).tint(color, strength);
  }

  addBeam(from: Point3, to: Point3, halfWidth: number, color: Color3, strength: number): void {
    const { along, across } = this;
    along.set(to.x - from.x, to.y - from.y, to.z - from.z);
    Vector3.CrossToRef(along, this.forward, across).normalize().scaleInPlace(halfWidth);
    this.batches.beams.addFlat(from, along, across).tint(color, strength);
  }

  /** A gauge in a dark trough, centred on the point and filled from the left. */
  addGauge(at: Point3, width: number, share: number, color: Color3): void {
    const [height, border] = [GAUGE_HEIGHT, GAUGE_HEIGHT * 0.3];
    this.addBar(at, width + 2 * border, height + 2 * border, 1).tint(TROUGH, 0.85);
    this.addBar(at, width, height, share).tint(color);
  }

  private addBar({ x, y, z }: Point3, width: number, height: number, share: number): InstanceBatch {
    const { from, along, across } = this;
    this.right.scaleAndAddToRef(-width / 2, from.set(x, y, z));
    return this.batches.gauges.addFlat(
      from,
      this.right.scaleToRef(width * share, along),
      this.up.scaleToRef(height / 2, across),
    );
  }
}

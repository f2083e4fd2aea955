import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from '../camera/framing';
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
const GAUGE_BORDER = 0.021;
const GAUGE_BACKGROUND = new Color3(0.02, 0.02, 0.05);

/** Camera-facing glows, drawn with a disc in its local xy plane. Call `face` once a frame, before adding any. */
export class Halos {
  // Plain objects, not Vector3: a second object shape would make `addFlat` polymorphic and slow for every caller.
  protected readonly right = { x: 0, y: 0, z: 0 };
  protected readonly up = { x: 0, y: 0, z: 0 };
  protected readonly forward = { x: 0, y: 0, z: 0 };

  constructor(
    private readonly camera: Camera,
    private readonly halos: InstanceBatch,
  ) {}

  face(): void {
    const { m } = this.camera.getWorldMatrix();
    for (const [row, axis] of [this.right, this.up, this.forward].entries())
      [axis.x, axis.y, axis.z] = [m[row * 4] ?? 0, m[row * 4 + 1] ?? 0, m[row * 4 + 2] ?? 0];
  }

  addHalo(at: Point3, radius: number, color: Color3, strength: number): void {
    this.halos.addFlat(at, this.right, this.up, radius, radius).tint(color, strength);
  }
}

/** Adds camera-facing beams and gauges to `Halos`. Both are drawn with `strip` meshes. */
export class Billboards extends Halos {
  private readonly from = { x: 0, y: 0, z: 0 };
  private readonly along = { x: 0, y: 0, z: 0 };
  private readonly across = { x: 0, y: 0, z: 0 };

  constructor(
    camera: Camera,
    private readonly batches: Readonly<Record<'halos' | 'beams' | 'gauges', InstanceBatch>>,
  ) {
    super(camera, batches.halos);
  }

  addBeam(from: Point3, to: Point3, halfWidth: number, color: Color3, strength: number): void {
    const { along, across, forward } = this;
    along.x = to.x - from.x;
    along.y = to.y - from.y;
    along.z = to.z - from.z;
    across.x = along.y * forward.z - along.z * forward.y;
    across.y = along.z * forward.x - along.x * forward.z;
    across.z = along.x * forward.y - along.y * forward.x;
    const length = Math.sqrt(across.x * across.x + across.y * across.y + across.z * across.z) || 1;
    this.batches.beams.addFlat(from, along, across, 1, halfWidth / length).tint(color, strength);
  }

  /** A chevron that points up the screen, or down for a negative size, with its tip on the point. */
  addArrow(tip: Point3, size: number, color: Color3): void {
    const { right, up } = this;
    for (const side of [-size, size]) {
      const wing = (axis: keyof Point3): number => tip[axis] + right[axis] * side - up[axis] * size;
      this.addBeam(tip, { x: wing('x'), y: wing('y'), z: wing('z') }, Math.abs(size) / 2, color, 1);
    }
  }

  /** A bar on a dark background, centred on `at` and filled from the left. Any nonzero share is wide enough to see. */
  addGauge(at: Point3, width: number, share: number, color: Color3): void {
    this.addBar(at, width + 2 * GAUGE_BORDER, GAUGE_HEIGHT + 2 * GAUGE_BORDER, 1).tint(
      GAUGE_BACKGROUND,
      0.65,
    );
    this.addBar(at, width, GAUGE_HEIGHT, share > 0 ? 0.1 + 0.9 * share : 0).tint(color);
  }

  private addBar({ x, y, z }: Point3, width: number, height: number, share: number): InstanceBatch {
    const { from, right, up } = this;
    from.x = x - (right.x * width) / 2;
    from.y = y - (right.y * width) / 2;
    from.z = z - (right.z * width) / 2;
    return this.batches.gauges.addFlat(from, right, up, width * share, height / 2);
  }
}

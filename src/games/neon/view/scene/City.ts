import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Point3 } from '../../../../render/camera/framing';
import { BatchSet, type InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import { box, stroke } from '../../../../render/shapes';
import { neonMaterial } from './materials';
import { PALETTE } from './palette';
import { clearTop, planCity, planPillars, STREET_Y, type Block, type Roof } from './skyline';

const EDGES = [PALETTE.cyan, PALETTE.violet, PALETTE.pink, PALETTE.violet];

/**
 * The building under the board, the blocks around it and the streets below. A block is lowered if it would
 * hide a cell.
 */
export class City extends BatchSet {
  private readonly buildings: InstanceBatch;
  private readonly streets: InstanceBatch;
  private readonly drawnFrom = new Vector3();
  private roof: Roof = { halfX: 0, halfZ: 0 };
  private plant: readonly Point3[] = [];
  private blocks: readonly Block[] = [];

  constructor(private readonly camera: Camera) {
    super();
    const scene = camera.getScene();
    this.buildings = this.batch(
      'city blocks',
      neonMaterial(scene, 'building'),
      box([1, 1, 1], PALETTE.white),
    );
    this.streets = this.batch('streets', neonMaterial(scene, 'street'), stroke(0.01, 80, PALETTE.white));
  }

  /** Each point in `plant` is the top of a machinery box on the roof. */
  surround(roof: Roof, plant: readonly Point3[]): void {
    this.plant = plant;
    this.roof = roof;
    this.blocks = planCity(roof);
    this.drawnFrom.setAll(0);
  }

  draw(): void {
    const { buildings, roof } = this;
    const eye = this.camera.getWorldMatrix().getTranslation();
    // The camera has not moved. `end` uploads nothing unless the WebGL context was lost.
    if (eye.equals(this.drawnFrom)) return this.end();
    this.drawnFrom.copyFrom(eye);
    this.begin();
    const ours = Matrix.Scaling(2 * roof.halfX, -STREET_Y, 2 * roof.halfZ);
    buildings.addOriented(0, STREET_Y / 2 - 0.02, 0, 1, ours).tint(PALETTE.cyan);
    for (const block of this.blocks) {
      const height = clearTop(block, roof, eye) - STREET_Y;
      const edge = EDGES[Math.floor(block.variety * EDGES.length)] ?? PALETTE.cyan;
      buildings.add(block.x, STREET_Y + height / 2, block.z, block.width, height).tint(edge, 0.6);
    }
    for (const { x, y, z } of this.plant) buildings.add(x, y / 2, z, 0.78 - y, y).tint(PALETTE.violet, 0.22);
    for (const [index, { x, z, height }] of planPillars(roof).entries())
      buildings.add(x, height / 2, z, 0.3, height).tint(index % 2 ? PALETTE.pink : PALETTE.cyan, 0.9);
    this.streets.add(0, STREET_Y, 0);
    this.end();
  }
}

import type { Camera } from '@babylonjs/core/Cameras/camera';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import type { Point3 } from '../../../../render/camera/framing';
import { BatchSet, type InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import { box, stroke } from '../../../../render/shapes';
import { sceneryOf, type Scenery } from './districts';
import { neonMaterial } from './materials';
import { PALETTE } from './palette';
import { clearTop, planCity, planCranes, planPillars, type Block, type Roof } from './skyline';

const ROOF_STEPS = { cranes: [], lanterns: [0.72, 0.45], masts: [0.55, 0.14] };

/**
 * The building under the board, the blocks around it and the streets below. A block is lowered if it would
 * hide a cell.
 */
export class City extends BatchSet {
  private readonly buildings: InstanceBatch;
  private readonly streets: InstanceBatch;
  private readonly drawnFrom = new Vector3();
  private scenery = sceneryOf(undefined);
  private edges: readonly Color3[] = [];
  private roof: Roof = { halfX: 0, halfZ: 0 };
  private plant: readonly Point3[] = [];
  private blocks: readonly Block[] = [];

  constructor(private readonly camera: Camera) {
    super();
    const scene = camera.getScene();
    this.buildings = this.batch('city blocks', neonMaterial(scene, 'building'), () =>
      box([1, 1, 1], PALETTE.white),
    );
    this.streets = this.batch('streets', neonMaterial(scene, 'street'), () =>
      stroke(0.01, 80, PALETTE.white),
    );
  }

  /** Each point in `plant` is the top of a machinery box on the roof. */
  surround(roof: Roof, plant: readonly Point3[], scenery: Scenery): void {
    const { groundY } = (this.scenery = scenery);
    const haze = Color3.FromHexString(scenery.haze);
    this.edges = scenery.edges.map((edge) => Color3.FromHexString(edge));
    for (const { mesh } of [this.buildings, this.streets])
      (mesh.material as ShaderMaterial).setVector4('haze', new Vector4(haze.r, haze.g, haze.b, groundY));
    this.plant = plant;
    this.roof = roof;
    this.blocks = planCity(roof, scenery);
    this.drawnFrom.setAll(0);
  }

  draw(): void {
    const { buildings, roof, edges } = this;
    const { groundY, hasWater, landmark } = this.scenery;
    const [rim = PALETTE.cyan, second = rim, accent = rim] = edges;
    const eye = this.camera.getWorldMatrix().getTranslation();
    // The camera has not moved. `end` uploads nothing unless the WebGL context was lost.
    if (eye.equals(this.drawnFrom)) return this.end();
    this.drawnFrom.copyFrom(eye);
    this.begin();
    const ours = Matrix.Scaling(2 * roof.halfX, -groundY, 2 * roof.halfZ);
    buildings.addOriented(0, groundY / 2 - 0.02, 0, 1, ours).tint(rim);
    for (const block of this.blocks) {
      const height = clearTop(block, roof, eye) - groundY;
      const edge = edges[Math.floor(block.variety * edges.length)] ?? rim;
      buildings.add(block.x, groundY + height / 2, block.z, block.width, height).tint(edge, 0.6);
      // The market's roofs step up like a pagoda's, and the Spire's end in a mast.
      for (const step of landmark && height === block.top - groundY ? ROOF_STEPS[landmark] : [])
        buildings.add(block.x, block.top, block.z, block.width * step, 0.4 / step).tint(edge, 0.7);
    }
    for (const { x, y, z } of this.plant) buildings.add(x, y / 2, z, 0.78 - y, y).tint(second, 0.22);
    for (const { at, size } of landmark === 'cranes' ? planCranes(roof, groundY) : [])
      buildings.addOriented(at.x, at.y, at.z, 1, Matrix.Scaling(...size)).tint(second, 0.8);
    for (const [index, { x, z, height }] of planPillars(roof).entries())
      buildings.add(x, height / 2, z, 0.3, height).tint(index % 2 ? accent : rim, 0.9);
    this.streets.add(0, groundY, 0).tint(hasWater ? rim : accent.scale(0.5), Number(!hasWater));
    this.end();
  }
}

import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { haloDiscs, rings, softDiscs } from '../../../../render/discs';
import { Billboards, strip } from '../../../../render/instancing/Billboards';
import { BatchSet, type InstanceBatch, type Model } from '../../../../render/instancing/InstanceBatch';
import { litMaterial, unlitMaterial } from '../../../../render/materials';
import { ball, sweep } from '../../../../render/shapes';
import { byKind } from '../../../../sim/state/byKind';
import type { FoeModel } from './foeModels';
import * as models from './keepModels';
import { PALETTE } from './palette';

/** Every instance batch in the scene. Each takes one draw call, however many instances it has. */
export class Batches<Look extends string = string> extends BatchSet {
  readonly ballistas: InstanceBatch;
  readonly blades: InstanceBatch;
  readonly arrows: InstanceBatch;
  readonly chips: InstanceBatch;
  readonly foes: Record<Look, { model: FoeModel; bodies: InstanceBatch; weapons: InstanceBatch }>;
  readonly blots: InstanceBatch;
  readonly puddles: InstanceBatch;
  readonly pools: InstanceBatch;
  readonly rings: InstanceBatch;
  readonly dome: InstanceBatch;
  readonly halos: InstanceBatch;
  readonly beams: InstanceBatch;
  readonly gauges: InstanceBatch;
  readonly billboards: Billboards;

  private readonly materials: Record<'masonry' | 'bright' | 'light', Material>;

  constructor(camera: Camera, foeModels: Record<Look, FoeModel>) {
    super();
    const scene = camera.getScene();
    const { white } = PALETTE;
    const masonry = litMaterial('masonry', scene, { gloss: 0.05, selfLight: 0.1 });
    const bright = litMaterial('steel and cloth', scene, { gloss: 0.25, selfLight: 0.36 });
    const [glass, light, flat] = [
      unlitMaterial('stain', scene, 'glass'),
      unlitMaterial('firelight', scene, 'light'),
      unlitMaterial('gauge', scene, 'glass'),
    ];
    flat.depthFunction = Constants.ALWAYS;
    this.materials = { masonry, bright, light };
    this.ballistas = this.batch('ballistas', bright, models.ballista);
    this.blades = this.batch('blades', bright, models.blade);
    this.arrows = this.batch('arrows', bright, models.arrow);
    this.chips = this.batch('chips', bright, () => ball(1, white, 1));
    this.foes = byKind(Object.keys(foeModels) as Look[], (look) => ({
      model: foeModels[look],
      bodies: this.batch(`${look} bodies`, bright, () => foeModels[look].body()),
      weapons: this.batch(`${look} weapons`, bright, () => foeModels[look].weapon()),
    }));
    // Translucent batches, in draw order.
    this.blots = this.batch('shadows and scorches', ...softDiscs(scene, 'glass'));
    this.puddles = this.batch('tar', glass, () =>
      sweep(
        [
          [1, 0, white, 0],
          [0.94, 0, white, 0.9],
          [0, 0, white, 0.8],
        ],
        { steps: 6 },
      ),
    );
    this.pools = this.batch('pools of light', ...softDiscs(scene, 'light'));
    this.rings = this.batch('rings', ...rings(scene, 'light', 0.03, 0.25));
    this.dome = this.batch('barrier', light, () => ball(1, white, 4));
    this.beams = this.batch('streaks', light, () => strip([0, 1, 0]));
    this.halos = this.batch('halos', ...haloDiscs(scene, 'light'));
    this.gauges = this.batch('gauges', flat, () => strip([1, 1]));
    this.billboards = new Billboards(camera, this);
  }

  /** The meshes here that cast shadows. */
  get casters(): Mesh[] {
    const bodies = Object.values<{ bodies: InstanceBatch }>(this.foes).map((foe) => foe.bodies);
    return [this.ballistas, this.blades, ...bodies].map(({ mesh }) => mesh);
  }

  /** Adds a batch for a model that only one siege has. */
  addModel(name: string, material: 'masonry' | 'bright' | 'light', shapes: Model): InstanceBatch {
    return this.batch(name, this.materials[material], shapes);
  }

  override begin(): void {
    super.begin();
    this.billboards.face();
  }
}

import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { Billboards, strip } from '../../../../render/instancing/Billboards';
import { BatchSet, type InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import { litMaterial, unlitMaterial } from '../../../../render/materials';
import { ball, put, ring, softDisc, sweep } from '../../../../render/shapes';
import { byKind } from '../../../../sim/state/byKind';
import { ENEMY_LOOKS, type EnemyLook } from '../../rules/tuning';
import { FOE_MODELS } from './foeModels';
import * as models from './keepModels';
import { PALETTE } from './palette';

/** Every instance batch in the scene. Each takes one draw call, however many instances it has. */
export class Batches extends BatchSet {
  readonly keep: InstanceBatch;
  readonly ballistas: InstanceBatch;
  readonly blades: InstanceBatch;
  readonly spikes: InstanceBatch;
  readonly arrows: InstanceBatch;
  readonly chips: InstanceBatch;
  readonly foes: Record<EnemyLook, { bodies: InstanceBatch; weapons: InstanceBatch }>;
  readonly blots: InstanceBatch;
  readonly puddles: InstanceBatch;
  readonly pools: InstanceBatch;
  readonly rings: InstanceBatch;
  readonly dome: InstanceBatch;
  readonly halos: InstanceBatch;
  readonly beams: InstanceBatch;
  readonly gauges: InstanceBatch;
  readonly billboards: Billboards;

  constructor(camera: Camera) {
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
    this.keep = this.batch('keep', masonry, ...models.keep());
    this.ballistas = this.batch('ballistas', bright, ...models.ballista());
    this.blades = this.batch('blades', bright, ...models.blade());
    this.spikes = this.batch('spikes', bright, models.spike());
    this.arrows = this.batch('arrows', bright, ...models.arrow());
    this.chips = this.batch('chips', bright, ball(1, white, 1));
    this.foes = byKind(ENEMY_LOOKS, (look) => ({
      bodies: this.batch(`${look} bodies`, bright, ...FOE_MODELS[look].body()),
      weapons: this.batch(`${look} weapons`, bright, ...FOE_MODELS[look].weapon()),
    }));
    // Translucent batches, in draw order.
    this.blots = this.batch('shadows and scorches', glass, softDisc());
    this.puddles = this.batch(
      'tar',
      glass,
      sweep(
        [
          [1, 0, white, 0],
          [0.94, 0, white, 0.9],
          [0, 0, white, 0.8],
        ],
        { steps: 6 },
      ),
    );
    this.pools = this.batch('pools of light', light, softDisc());
    this.rings = this.batch('rings', light, ring(12, 0.03, 0.25));
    this.dome = this.batch('barrier', light, ball(1, white, 4));
    this.beams = this.batch('streaks', light, strip([0, 1, 0]));
    this.halos = this.batch('halos', light, put(softDisc(), [0, 0, 0], 0, Math.PI / 2));
    this.gauges = this.batch('gauges', flat, strip([1, 1]));
    this.billboards = new Billboards(camera, this);
  }

  override begin(): void {
    super.begin();
    this.billboards.face();
  }
}

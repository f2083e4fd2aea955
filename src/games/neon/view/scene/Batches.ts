import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { haloDiscs, rings, softDiscs } from '../../../../render/discs';
import { Billboards, strip } from '../../../../render/instancing/Billboards';
import { BatchSet, type InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import { around, ball, chevron, hoverTile, put, rod } from '../../../../render/shapes';
import { byKind } from '../../../../sim/state/byKind';
import { DISTRICTS, type District } from '../../rules/mission/tuning';
import {
  BASE_LOOKS,
  ENEMY_LOOKS,
  specialistLooksOf,
  type BaseLook,
  type EnemyLook,
} from '../../rules/tuning';
import { neonMaterial } from './materials';
import { ENEMY_MODELS } from './models/enemyModels';
import { FIXTURE_MODELS, FIXTURES } from './models/fixtureModels';
import { PROP_MODELS } from './models/propModels';
import { head, segment } from './models/towerModels';
import { mergeVariants } from './models/variants';
import { ENEMY_COLORS, GLOW, MATTE, PALETTE } from './palette';

const TIERS = [0, 1, 2];
const TARGET_GROUP = 1;

/** Every instance batch that is refilled each frame. Each takes one draw call, however many instances it has. */
export class Batches extends BatchSet {
  readonly segments: InstanceBatch;
  readonly heads: Record<BaseLook, InstanceBatch>;
  /** By the look that they come from. */
  readonly specialistHeads: Record<BaseLook, InstanceBatch>;
  readonly fixtures: InstanceBatch;
  readonly props: Record<District, InstanceBatch>;
  readonly enemies: Record<EnemyLook, InstanceBatch>;
  readonly gates: InstanceBatch;
  readonly shards: InstanceBatch;
  readonly pools: InstanceBatch;
  readonly chevrons: InstanceBatch;
  readonly rangeRings: InstanceBatch;
  readonly ripples: InstanceBatch;
  readonly openTile: InstanceBatch;
  readonly refusedTile: InstanceBatch;
  readonly shields: InstanceBatch;
  readonly beams: InstanceBatch;
  readonly halos: InstanceBatch;
  readonly gauges: InstanceBatch;
  readonly billboards: Billboards;

  constructor(camera: Camera) {
    super();
    const scene = camera.getScene();
    const { white } = PALETTE;
    const [enemy, hull, light, flat] = [
      neonMaterial(scene, 'enemy'),
      neonMaterial(scene, 'hull'),
      neonMaterial(scene, 'light'),
      neonMaterial(scene, 'flat'),
    ];
    flat.depthFunction = Constants.ALWAYS;
    this.segments = this.batch('tower segments', hull, segment);
    this.heads = byKind(BASE_LOOKS, (look) =>
      this.batch(`${look} heads`, hull, () => mergeVariants(TIERS.map((tier) => head(look, tier)))),
    );
    this.specialistHeads = byKind(BASE_LOOKS, (look) =>
      this.batch(`${look} specialists`, hull, () =>
        mergeVariants(specialistLooksOf(look).map((own) => head(own, 0))),
      ),
    );
    this.fixtures = this.batch('fixtures', hull, () =>
      mergeVariants(FIXTURES.map((fixture) => FIXTURE_MODELS[fixture]())),
    );
    this.props = byKind(DISTRICTS, (district) =>
      this.batch(`${district} props`, hull, () => mergeVariants(PROP_MODELS[district]())),
    );
    this.enemies = byKind(ENEMY_LOOKS, (look) =>
      this.batch(`${look} hulls`, enemy, () => ENEMY_MODELS[look].shapes(ENEMY_COLORS[look])),
    );
    const pylons = around(
      4,
      () => put(rod([0.08, 0.02], 0.7, white.scale(0.75), 0.3, 1), [0, 0, 0.62], 0, -0.22),
      Math.PI / 4,
    );
    this.gates = this.batch('gates', hull, () => [
      rod([0.56, 0.5], 0.05, white.scale(0.25), MATTE),
      ...pylons,
    ]);
    this.shards = this.batch('shards', hull, () => ball(1, white, 1, 0.6 * GLOW));
    // Translucent batches, in draw order.
    this.pools = this.batch('pools of light', ...softDiscs(scene, 'neon'));
    this.chevrons = this.batch('track pulses', light, () => chevron(0.26, white));
    this.rangeRings = this.batch('range rings', ...rings(scene, 'neon', 0.008, 0.12));
    this.ripples = this.batch('ripples', ...rings(scene, 'neon', 0.06, 0.3));
    this.openTile = this.batch('cursor', light, () => hoverTile('none'));
    this.refusedTile = this.batch('cursor, refused', light, () => hoverTile('cross'));
    this.shields = this.batch('shields', neonMaterial(scene, 'bubble'), () => ball(1, white, 3));
    this.beams = this.batch('beams', light, () => strip([0, 0.25, 1, 0.25, 0]));
    this.halos = this.batch('halos', ...haloDiscs(scene, 'neon'));
    this.gauges = this.batch('gauges', flat, () => strip([1, 1]));
    // Enemies and their bars are drawn after every effect and the glow, so that nothing hides a target but a tower.
    scene.setRenderingAutoClearDepthStencil(TARGET_GROUP, false);
    for (const { mesh } of [...Object.values(this.enemies), this.shields, this.gauges])
      mesh.renderingGroupId = TARGET_GROUP;
    this.billboards = new Billboards(camera, this);
  }

  override begin(): void {
    super.begin();
    this.billboards.face();
  }
}

import type { Camera } from '@babylonjs/core/Cameras/camera';
import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Point3 } from '../../../../render/camera/framing';
import { haloDiscs, rings, softDiscs } from '../../../../render/discs';
import { Halos } from '../../../../render/instancing/Billboards';
import { BatchSet, type InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import { litMaterial, unlitMaterial } from '../../../../render/materials';
import { ball, hoverTile, rod } from '../../../../render/shapes';
import * as models from './models';
import { PALETTE } from './palette';

/** Every instance batch in the scene. Each takes one draw call, however many instances it has. */
export class Batches extends BatchSet {
  readonly markers: InstanceBatch;
  readonly towerBases: InstanceBatch;
  readonly towerHeads: InstanceBatch;
  readonly enemies: InstanceBatch;
  readonly shots: InstanceBatch;
  readonly chips: InstanceBatch;
  readonly rings: InstanceBatch;
  readonly validTile: InstanceBatch;
  readonly invalidTile: InstanceBatch;
  private readonly contactShadows: InstanceBatch;
  readonly billboards: Halos;

  constructor(camera: Camera) {
    super();
    const scene = camera.getScene();
    const plastic = litMaterial('toy plastic', scene, { gloss: 0.3, selfLight: 0.08 });
    const candy = litMaterial('bright candy', scene, { gloss: 0.55, selfLight: 0.34 });
    const glass = unlitMaterial('tinted glass', scene, 'glass');
    this.markers = this.batch('route markers', candy, models.marker);
    this.towerBases = this.batch('tower bases', plastic, models.towerBase);
    this.towerHeads = this.batch('tower heads', plastic, models.towerHead);
    this.enemies = this.batch('enemies', candy, models.enemy);
    this.shots = this.batch('shots', unlitMaterial('plasma', scene, 'solid'), () =>
      ball(0.075, PALETTE.shot, 2),
    );
    this.chips = this.batch('chips', candy, () => rod([1, 1], 0.4, PALETTE.white));
    // Translucent batches, in draw order.
    this.contactShadows = this.batch('contact shadows', ...softDiscs(scene, 'glass'));
    this.rings = this.batch('rings', ...rings(scene, 'glass', 0.018, 0.2));
    this.validTile = this.batch('hover tile, buildable', glass, () => hoverTile('plus'));
    this.invalidTile = this.batch('hover tile, refused', glass, () => hoverTile('cross'));
    const halos = this.batch('halos', ...haloDiscs(scene, 'light'));
    this.billboards = new Halos(camera, halos);
  }

  /** A soft contact shadow, drawn at every quality level. */
  addShadow(x: number, groundY: number, z: number, radius: number): void {
    this.contactShadows.add(x, groundY + 0.012, z, radius).tint(PALETTE.shadow, 0.7);
  }

  /** The ring mesh's line is thin, to suit a tower's range, so a small ripple is drawn three times to thicken it. */
  addRipple({ x, y, z }: Point3, radius: number, color: Color3, strength: number): void {
    for (const share of [1, 0.98, 0.96]) this.rings.add(x, y, z, radius * share).tint(color, strength);
  }

  override begin(): void {
    super.begin();
    this.billboards.face();
  }
}

import type { Camera } from '@babylonjs/core/Cameras/camera';
import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Point3 } from '../../../../../render/camera/framing';
import { haloDiscs, rings, softDiscs } from '../../../../../render/discs';
import { Billboards, strip } from '../../../../../render/instancing/Billboards';
import { BatchSet, type InstanceBatch } from '../../../../../render/instancing/InstanceBatch';
import { litMaterial, unlitMaterial } from '../../../../../render/materials';
import { ball, bothSides, box, chevron, hoverTile, put, rod, stroke } from '../../../../../render/shapes';
import { byKind } from '../../../../../sim/state/byKind';
import { ENEMY_LOOKS, MACHINE_LOOKS, type EnemyLook, type MachineLook } from '../../../rules/maze/setup';
import { PALETTE } from '../../scene/palette';
import { ENEMIES } from '../looks';
import { ENEMY_MODELS, foot, wing } from './models/enemies';
import { MACHINE_MODELS } from './models/machines';
import { crown, curtain, palisade, plinth, TOWER_BODIES, towerHead } from './models/towers';
import { WOOD } from './props';
import { hex } from './regions';

const { white } = PALETTE;

/** Every instance batch in the scene. Each takes one draw call while it has instances. */
export class Batches extends BatchSet {
  readonly towers: InstanceBatch[];
  readonly machines: Record<MachineLook, InstanceBatch>;
  readonly enemies: Record<EnemyLook, InstanceBatch>;
  readonly parts: Record<
    'heads' | 'curtains' | 'palisades' | 'plinths' | 'crowns' | 'feet' | 'wings' | 'bridges' | 'chips',
    InstanceBatch
  >;
  readonly marks: Record<
    'path' | 'arrows' | 'beads' | 'pointers' | 'shadows' | 'rings' | 'tiles' | 'crosses',
    InstanceBatch
  >;
  readonly billboards: Billboards;

  constructor(camera: Camera) {
    super();
    const scene = camera.getScene();
    const plastic = litMaterial('toy plastic', scene, { gloss: 0.22, selfLight: 0.1 });
    const candy = litMaterial('bright candy', scene, { gloss: 0.5, selfLight: 0.3 });
    const paint = unlitMaterial('paint', scene, 'solid');
    const glass = unlitMaterial('tinted glass', scene, 'glass');
    const light = unlitMaterial('added light', scene, 'light');
    this.towers = TOWER_BODIES.map((body, index) => this.batch(`towers ${index + 1}`, plastic, body));
    this.machines = byKind(MACHINE_LOOKS, (look) =>
      this.batch(look, candy, () => MACHINE_MODELS[look].shapes()),
    );
    this.enemies = byKind(ENEMY_LOOKS, (look) =>
      this.batch(look, candy, () => ENEMY_MODELS[look].shapes(hex(ENEMIES[look].color))),
    );
    const planks = [0.13, 0.38, 0.63, 0.88].map((z, index) =>
      put(box([0.9, 0.06, 0.22], WOOD.scale(1.3 + 0.2 * (index % 2))), [0, -0.03, z]),
    );
    const rails = bothSides((side) => put(box([0.06, 0.12, 1], WOOD), [side * 0.44, 0.05, 0.5]));
    this.parts = {
      heads: this.batch('tower heads', plastic, towerHead),
      curtains: this.batch('curtain walls', plastic, curtain),
      palisades: this.batch('palisades', plastic, palisade),
      plinths: this.batch('plinths', candy, plinth),
      crowns: this.batch('crowns', candy, crown),
      feet: this.batch('feet', candy, foot),
      wings: this.batch('wings', candy, wing),
      bridges: this.batch('bridges', plastic, () => [...planks, ...rails]),
      chips: this.batch('chips', candy, () => rod([1, 1], 0.6, white, 1, 1)),
    };
    // The translucent ones are in draw order.
    this.marks = {
      path: this.batch('path', paint, () => put(stroke(1, 0.26, white), [0, 0, 0.5], Math.PI / 2)),
      arrows: this.batch('path arrows', paint, () => chevron(0.13, white)),
      beads: this.batch('beads', paint, () => ball(1, white, 1)),
      pointers: this.batch('lesson pointer', candy, () => [
        rod([0, 0.26], 0.34, PALETTE.valid),
        put(rod([0.1, 0.1], 0.32, PALETTE.valid), [0, 0.34, 0]),
      ]),
      shadows: this.batch('contact shadows', ...softDiscs(scene, 'glass')),
      tiles: this.batch('tiles', glass, () => hoverTile('none')),
      crosses: this.batch('crossed tiles', glass, () => hoverTile('cross')),
      rings: this.batch('rings', ...rings(scene, 'glass', 0.025, 0.14)),
    };
    this.billboards = new Billboards(camera, {
      halos: this.batch('halos', ...haloDiscs(scene, 'light')),
      beams: this.batch('beams', light, () => strip([0, 0.3, 1, 0.3, 0])),
      gauges: this.batch('gauges', glass, () => strip([1, 1])),
    });
  }

  get shadowCasters(): Mesh[] {
    const { heads, curtains, plinths } = this.parts;
    return [
      ...this.towers,
      ...Object.values(this.machines),
      ...Object.values(this.enemies),
      heads,
      curtains,
      plinths,
    ].map(({ mesh }) => mesh);
  }

  /** A soft contact shadow, drawn at every quality level. */
  addShadow(x: number, groundY: number, z: number, radius: number): void {
    this.marks.shadows.add(x, groundY + 0.04, z, radius).tint(PALETTE.shadow, 0.6);
  }

  addRing({ x, y, z }: Point3, radius: number, color: Color3, strength: number): void {
    this.marks.rings.add(x, y, z, radius).tint(color, strength);
  }

  /** The ring's line is thin, to suit a range, so a small one is drawn three times to thicken it. */
  addRipple(at: Point3, radius: number, color: Color3, strength: number): void {
    for (const share of [1, 0.97, 0.94]) this.addRing(at, radius * share, color, strength);
  }

  override begin(): void {
    super.begin();
    this.billboards.face();
  }
}

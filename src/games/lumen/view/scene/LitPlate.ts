import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector2, Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.pure';
import type { GroundMesh } from '@babylonjs/core/Meshes/groundMesh';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Scene } from '@babylonjs/core/scene';
import type { Point3 } from '../../../../render/camera/framing';
import { InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import type { Detailed } from '../../../../render/quality/QualityEffects';
import { assemble } from '../../../../render/shapes';
import type { Point } from '../../../../sim/geometry/Route';
import type { Pool } from '../../rules/Optics';
import { CITY, COMPOSITIONS, HORIZON } from './composition';
import type { Painting } from './paintings';
import { PLATE_SOURCE, TIDE_SOURCE, vertexSource } from './plateShader';
import { POOL_SOURCE, POOL_VERTEX_SOURCE } from './poolShader';
import { WEATHER } from './weather';

export interface Conditions {
  /** Each from 0 to 1. */
  readonly hour: number;
  readonly day: number;
  readonly tide: number;
  readonly districts: readonly number[];
  readonly seconds: number;
  /** The blackout covers the road below `roadDarkFrom` (a y on the board) and the skyline right of `skylineDarkFrom` (an x). */
  readonly roadDarkFrom: number;
  readonly skylineDarkFrom: number;
}

type Light = readonly [r: number, g: number, b: number];

/** How much light falls beyond a pool's radius, and how fast that fades with each pace. */
interface Spill {
  readonly share: number;
  readonly fade: number;
}

const LAMP_SPILL: Spill = { share: 0.07, fade: 2.5 };
const FLASH = { spill: { share: 3, fade: 0.5 }, light: [1, 0.95, 0.85], radius: 0.01 } as const;
const FAR_PACES = 200;
const REFLECTIONS_END = HORIZON + 1.4;

/** The painting is drawn in bands, so that each pixel runs only the code that its part of the picture needs. */
const BANDS = [
  { name: 'sky', top: -FAR_PACES, bottom: HORIZON, defines: ['SKY'] },
  { name: 'shore', top: HORIZON, bottom: REFLECTIONS_END, defines: ['REFLECTIONS'] },
  { name: 'land', top: REFLECTIONS_END, bottom: FAR_PACES, defines: [] },
];

/** The smallest one that holds a circle of radius 1. */
function octagon(): VertexData {
  const corners = Array.from({ length: 8 }, (_, corner) => ((corner + 0.5) * Math.PI) / 4);
  return Object.assign(new VertexData(), {
    positions: corners.flatMap((angle) =>
      [Math.cos(angle), Math.sin(angle), 0].map((length) => length / Math.cos(Math.PI / 8)),
    ),
    indices: [1, 2, 3, 4, 5, 6].flatMap((corner) => [0, corner, corner + 1]),
  });
}

/** The painting by moonlight, the pools of lamplight on it, and the tide over both. */
export class LitPlate implements Detailed {
  /** It is only picked. */
  readonly ground: GroundMesh;
  private readonly materials: ShaderMaterial[] = [];
  private readonly bands: GroundMesh[];
  private readonly tide: GroundMesh;
  private readonly poolMaterial: ShaderMaterial;
  private readonly pools: InstanceBatch;
  // The materials hold these by reference.
  private readonly clock = new Vector4();
  private readonly districts = new Vector4();
  private readonly darkFrom = new Vector2();
  private readonly light = new Color3();
  private textures: DynamicTexture[] = [];
  private composition = COMPOSITIONS.upright;

  constructor(private readonly scene: Scene) {
    this.bands = BANDS.map(({ name, top, bottom, defines }) =>
      this.addBand(name, top, bottom, this.addMaterial(name, vertexSource, PLATE_SOURCE, defines)),
    );
    const flood = this.addMaterial('tide', vertexSource, TIDE_SOURCE, [], Constants.ALPHA_PREMULTIPLIED);
    this.tide = this.addBand('tide', HORIZON, FAR_PACES, flood);
    this.tide.position.y = 0.4;
    this.ground = this.addBand('ground', -FAR_PACES, FAR_PACES, flood);
    this.ground.isVisible = false;
    this.poolMaterial = this.addMaterial(
      'lamplight',
      POOL_VERTEX_SOURCE,
      POOL_SOURCE,
      [],
      Constants.ALPHA_SCREENMODE,
    );
    this.pools = new InstanceBatch(assemble('pools of light', this.poolMaterial, octagon()));
    // Both come before the sprites, which count from 1.
    [this.pools.mesh.alphaIndex, this.tide.alphaIndex] = [-1, 0];
  }

  setFullDetail(isFull: boolean): void {
    this.poolMaterial.setDefine('FULL_DETAIL', isFull);
  }

  hang({ name, composition, picture, mask }: Painting): void {
    const { bounds, squash, toBoard } = (this.composition = composition);
    const boardY = (x: number, y: number): number => toBoard({ x, y }).y;
    const downhill = new Vector3(boardY(1, 0) - boardY(0, 0), boardY(0, 1) - boardY(0, 0), boardY(0, 0));
    for (const texture of this.textures.splice(0)) texture.dispose();
    const [paint, surfaces] = [
      this.upload('painting', picture, true),
      this.upload('painting mask', mask, false),
    ];
    for (const material of this.materials)
      material
        .setTexture('paint', paint)
        .setTexture('mask', surfaces)
        .setVector4('bounds', new Vector4(bounds.x, bounds.y, bounds.width, bounds.height))
        .setVector3('moonlight', Vector3.FromArray(WEATHER[name].moonlight))
        .setVector3('downhill', downhill)
        .setFloat('squash', squash);
  }

  /** The pool and its source are on the board. */
  addPool(
    { from, to, radius }: Omit<Pool, 'burn'>,
    source: Readonly<Point>,
    light: Light,
    strength: number,
    spill = LAMP_SPILL,
  ): void {
    this.pools
      .addFlat(this.unsquash(source, 0), this.unsquash(from, spill.share), this.unsquash(to, spill.fade))
      .tint(this.light.fromArray(light).scaleInPlace(strength), radius);
  }

  addFlash(at: Readonly<Point>, strength: number): void {
    this.addPool({ from: at, to: at, radius: FLASH.radius }, at, FLASH.light, strength, FLASH.spill);
  }

  /** Ends the frame, with the pools that were added since the last call. Without conditions nothing is drawn. */
  show(conditions: Conditions | undefined): void {
    if (!conditions) this.pools.begin();
    this.pools.end();
    this.pools.begin();
    for (const band of this.bands) band.isVisible = conditions !== undefined;
    this.tide.isVisible = Boolean(conditions?.tide);
    if (!conditions) return;
    this.clock.set(conditions.seconds, conditions.hour, conditions.day, conditions.tide);
    Vector4.FromArrayToRef(conditions.districts, 0, this.districts);
    this.darkFrom.set(conditions.roadDarkFrom, conditions.skylineDarkFrom);
  }

  private unsquash(point: Readonly<Point>, z: number): Point3 {
    const { x, y } = this.composition.toPicture(point);
    return { x, y: y / this.composition.squash, z };
  }

  private addBand(name: string, top: number, bottom: number, material: ShaderMaterial): GroundMesh {
    const band = CreateGround(name, { width: 2 * FAR_PACES, height: bottom - top }, this.scene);
    band.position.z = -(top + bottom) / 2;
    band.material = material;
    return band;
  }

  private addMaterial(
    name: string,
    vertexSource: string,
    fragmentSource: string,
    defines: readonly string[],
    alphaMode?: number,
  ): ShaderMaterial {
    const material = new ShaderMaterial(
      name,
      this.scene,
      { vertexSource, fragmentSource },
      {
        attributes: ['position'],
        // Named here, since a shader may be compiled before the painting has come.
        uniforms: ['world', 'viewProjection', 'bounds', 'moonlight', 'downhill', 'squash'],
        samplers: ['paint', 'mask'],
        defines: [...defines],
        needAlphaBlending: alphaMode !== undefined,
      },
    );
    if (alphaMode !== undefined) material.alphaMode = alphaMode;
    material.backFaceCulling = false;
    this.materials.push(material);
    return material
      .setVector3('city', new Vector3(CITY.left, CITY.pitch, HORIZON))
      .setVector4('clock', this.clock)
      .setVector4('districts', this.districts)
      .setVector2('darkFrom', this.darkFrom);
  }

  private upload(name: string, canvas: OffscreenCanvas, mipmaps: boolean): DynamicTexture {
    // The shaders choose their own mipmap levels, so nothing is blended between them.
    const sampling = Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST;
    const texture = new DynamicTexture(name, canvas, this.scene, mipmaps, sampling);
    texture.update(true, true);
    texture.anisotropicFilteringLevel = 1;
    // The painting is mirrored to fill a screen that is wider or taller than it.
    texture.wrapU = texture.wrapV = Constants.TEXTURE_MIRROR_ADDRESSMODE;
    this.textures.push(texture);
    return texture;
  }
}

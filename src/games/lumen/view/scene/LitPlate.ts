import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder';
import type { GroundMesh } from '@babylonjs/core/Meshes/groundMesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Point } from '../../../../sim/geometry/Route';
import type { Pool } from '../../rules/Optics';
import type { Painting } from './paintings';
import { fragmentSource, MAX_POOLS, vertexSource } from './plateShader';

export interface Conditions {
  /** Each from 0 to 1. */
  readonly hour: number;
  readonly day: number;
  readonly districts: readonly number[];
  readonly seconds: number;
  /** The blackout covers the road below `roadDarkFrom` (a y) and the skyline right of `skylineDarkFrom` (an x). */
  readonly roadDarkFrom: number;
  readonly skylineDarkFrom: number;
  readonly flash: Point & { readonly strength: number };
}

const UNIFORMS =
  'world viewProjection bounds districts city flash hour day seconds roadDarkFrom skylineDarkFrom poolCount poolEnds poolColors poolSources';
const GROUND_PACES = 400;

/** The painting, and the one shader that lights it. */
export class LitPlate {
  readonly ground: GroundMesh;
  private readonly material: ShaderMaterial;
  private ends: number[] = [];
  private colors: number[] = [];
  private sources: number[] = [];

  constructor(scene: Scene, { picture, landMask, bounds, city, horizon }: Painting) {
    function upload(name: string, canvas: OffscreenCanvas): DynamicTexture {
      const texture = new DynamicTexture(name, canvas, scene, canvas === picture);
      texture.update();
      // The shader chooses its own mipmap levels.
      texture.anisotropicFilteringLevel = 1;
      // The painting is mirrored to fill a screen that is wider or taller than it.
      texture.wrapU = texture.wrapV = Constants.TEXTURE_MIRROR_ADDRESSMODE;
      return texture;
    }
    const options = {
      attributes: ['position'],
      uniforms: UNIFORMS.split(' '),
      samplers: ['paint', 'landMask'],
    };
    this.material = new ShaderMaterial('lit painting', scene, { vertexSource, fragmentSource }, options)
      .setTexture('paint', upload('painting', picture))
      .setTexture('landMask', upload('land mask', landMask))
      .setVector4('bounds', new Vector4(bounds.x, bounds.y, bounds.width, bounds.height))
      .setVector3('city', new Vector3(city.left, city.pitch, horizon));
    this.ground = CreateGround('ground', { width: GROUND_PACES, height: GROUND_PACES }, scene);
    this.ground.material = this.material;
  }

  addPool(
    { from, to, radius }: Pool,
    source: Readonly<Point>,
    [r, g, b]: readonly [number, number, number],
    strength: number,
  ): void {
    if (this.ends.length === 4 * MAX_POOLS) return;
    this.ends.push(from.x, from.y, to.x, to.y);
    this.colors.push(r * strength, g * strength, b * strength, radius);
    this.sources.push(source.x, source.y);
  }

  /** Sets the shader's uniforms, including the pools added since the last call. */
  show({ hour, day, seconds, districts, roadDarkFrom, skylineDarkFrom, flash }: Conditions): void {
    const { material, ends, colors, sources } = this;
    material
      .setInt('poolCount', ends.length / 4)
      .setVector4('districts', Vector4.FromArray(districts))
      .setVector3('flash', new Vector3(flash.x, flash.y, flash.strength))
      .setFloat('hour', hour)
      .setFloat('day', day)
      .setFloat('seconds', seconds)
      .setFloat('roadDarkFrom', roadDarkFrom)
      .setFloat('skylineDarkFrom', skylineDarkFrom);
    // WebGL refuses an empty array.
    if (ends.length === 0) return;
    material.setArray4('poolEnds', ends).setArray4('poolColors', colors).setArray2('poolSources', sources);
    [this.ends, this.colors, this.sources] = [[], [], []];
  }
}

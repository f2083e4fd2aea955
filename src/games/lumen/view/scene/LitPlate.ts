import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder';
import type { GroundMesh } from '@babylonjs/core/Meshes/groundMesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Point } from '../../../../sim/geometry/Route';
import type { Pool } from '../../rules/Optics';
import { CITY, COMPOSITIONS, HORIZON } from './composition';
import type { Painting } from './paintings';
import { fragmentSource, MAX_POOLS, vertexSource } from './plateShader';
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
  readonly flash: Point & { readonly strength: number };
}

const UNIFORMS =
  'world viewProjection bounds districts city flash moonlight downhill squash tide hour day seconds roadDarkFrom skylineDarkFrom poolCount poolEnds poolColors poolSources';
const GROUND_PACES = 400;

/** The painting, and the one shader that lights it. */
export class LitPlate {
  readonly ground: GroundMesh;
  private readonly material: ShaderMaterial;
  private textures: DynamicTexture[] = [];
  private composition = COMPOSITIONS.upright;
  private ends: number[] = [];
  private colors: number[] = [];
  private sources: number[] = [];

  constructor(private readonly scene: Scene) {
    const options = { attributes: ['position'], uniforms: UNIFORMS.split(' '), samplers: ['paint', 'mask'] };
    this.material = new ShaderMaterial(
      'lit painting',
      scene,
      { vertexSource, fragmentSource },
      options,
    ).setVector3('city', new Vector3(CITY.left, CITY.pitch, HORIZON));
    this.ground = CreateGround('ground', { width: GROUND_PACES, height: GROUND_PACES }, scene);
    this.ground.material = this.material;
  }

  hang({ name, composition, picture, mask }: Painting): void {
    const { bounds, squash, toBoard } = (this.composition = composition);
    const boardY = (x: number, y: number): number => toBoard({ x, y }).y;
    for (const texture of this.textures.splice(0)) texture.dispose();
    this.material
      .setTexture('paint', this.upload('painting', picture, true))
      .setTexture('mask', this.upload('painting mask', mask, false))
      .setVector4('bounds', new Vector4(bounds.x, bounds.y, bounds.width, bounds.height))
      .setVector3('moonlight', Vector3.FromArray(WEATHER[name].moonlight))
      .setVector3(
        'downhill',
        new Vector3(boardY(1, 0) - boardY(0, 0), boardY(0, 1) - boardY(0, 0), boardY(0, 0)),
      )
      .setFloat('squash', squash);
  }

  /** The pool and its source are on the board. */
  addPool(
    { from, to, radius }: Omit<Pool, 'burn'>,
    source: Readonly<Point>,
    [r, g, b]: readonly [number, number, number],
    strength: number,
  ): void {
    if (this.ends.length === 4 * MAX_POOLS) return;
    this.pushPoint(this.ends, from);
    this.pushPoint(this.ends, to);
    this.pushPoint(this.sources, source);
    this.colors.push(r * strength, g * strength, b * strength, radius);
  }

  /** Sets the shader's uniforms, including the pools added since the last call. */
  show({ hour, day, tide, seconds, districts, roadDarkFrom, skylineDarkFrom, flash }: Conditions): void {
    const { material, ends, colors, sources } = this;
    material
      .setInt('poolCount', ends.length / 4)
      .setVector4('districts', Vector4.FromArray(districts))
      .setVector3('flash', new Vector3(flash.x, flash.y, flash.strength))
      .setFloat('hour', hour)
      .setFloat('day', day)
      .setFloat('tide', tide)
      .setFloat('seconds', seconds)
      .setFloat('roadDarkFrom', roadDarkFrom)
      .setFloat('skylineDarkFrom', skylineDarkFrom);
    // WebGL refuses an empty array.
    if (ends.length === 0) return;
    material.setArray4('poolEnds', ends).setArray4('poolColors', colors).setArray2('poolSources', sources);
    [this.ends, this.colors, this.sources] = [[], [], []];
  }

  private pushPoint(list: number[], point: Readonly<Point>): void {
    const { x, y } = this.composition.toPicture(point);
    list.push(x, y / this.composition.squash);
  }

  private upload(name: string, canvas: OffscreenCanvas, mipmaps: boolean): DynamicTexture {
    const texture = new DynamicTexture(name, canvas, this.scene, mipmaps);
    texture.update();
    // The shader chooses its own mipmap levels.
    texture.anisotropicFilteringLevel = 1;
    // The painting is mirrored to fill a screen that is wider or taller than it.
    texture.wrapU = texture.wrapV = Constants.TEXTURE_MIRROR_ADDRESSMODE;
    this.textures.push(texture);
    return texture;
  }
}

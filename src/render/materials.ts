import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Vector3, type Matrix } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import type { Scene } from '@babylonjs/core/scene';
import { bindDaylight, DAYLIGHT_UNIFORMS, shadowsOf } from './daylight';
import { fragmentSource, VERTEX_SOURCE } from './surfaceShader';

// Every material here is white. Colour comes from vertices and instances, so one material serves many meshes.

export interface Surface {
  /** The strength of the highlight, from 0 to 1. */
  readonly gloss: number;
  /** The higher, the smaller the highlight. */
  readonly shininess?: number;
  /** The fraction of its colour that the surface shows when unlit. */
  readonly selfLight?: number;
  /** GLSL for `fragmentSource`. It may use the sampler `paint`, the vector `patternValues` and `lineCoverage`. */
  readonly pattern?: string;
}

/**
 * Lit as Babylon's StandardMaterial would be by the two lights of `addDaylight`, with their shadows and linear fog.
 * That class is a tenth of a game's download, and preparing its shaders a quarter of the work of starting one.
 */
export class SurfaceMaterial extends ShaderMaterial {
  private hasShadows = false;

  constructor(
    name: string,
    scene: Scene,
    private readonly surface: Surface | undefined,
    needAlphaBlending = false,
  ) {
    super(
      name,
      scene,
      { vertexSource: VERTEX_SOURCE, fragmentSource: fragmentSource(surface?.pattern ?? '') },
      {
        attributes: surface ? ['position', 'normal'] : ['position'],
        uniforms: ['world', 'viewProjection', 'cameraPosition', ...(surface ? DAYLIGHT_UNIFORMS : [])],
        samplers: ['shadowMap'],
        useClipPlane: false,
        needAlphaBlending,
      },
    );
    if (!surface) return;
    const { gloss, shininess = 48, selfLight = 0 } = surface;
    this.setDefine('LIT', true).setDefine('GLOSSY', gloss > 0);
    this.setVector3('finish', new Vector3(gloss, shininess, selfLight));
  }

  /** The texture multiplies the surface's colour. It fits `scale` times across the mesh, with one copy in the middle. */
  paintWith(texture: Texture, scale: number): this {
    this.options.attributes.push('uv');
    this.setDefine('TEXTURE', true).setTexture('paint', texture).setFloat('textureScale', scale);
    return this;
  }

  override isReady(mesh?: AbstractMesh, useInstances?: boolean, subMesh?: SubMesh): boolean {
    // Babylon keeps a shader for each mesh, so meshes that share the material may differ in this.
    const hasShadows = Boolean(mesh?.receiveShadows && shadowsOf(this.getScene()));
    if (hasShadows !== this.hasShadows) this.setDefine('SHADOWS', (this.hasShadows = hasShadows));
    return super.isReady(mesh, useInstances, subMesh);
  }

  override bindForSubMesh(world: Matrix, mesh: Mesh, subMesh: SubMesh): void {
    super.bindForSubMesh(world, mesh, subMesh);
    if (this.surface && subMesh.effect) bindDaylight(this.getScene(), subMesh.effect, mesh.receiveShadows);
  }
}

export function litMaterial(name: string, scene: Scene, surface: Surface): SurfaceMaterial {
  return new SurfaceMaterial(name, scene, surface);
}

/** `glass` is alpha-blended by vertex alpha, and `light` is additive. */
export function unlitMaterial(
  name: string,
  scene: Scene,
  blending: 'solid' | 'glass' | 'light',
): SurfaceMaterial {
  const material = new SurfaceMaterial(name, scene, undefined, blending !== 'solid');
  material.alphaMode = blending === 'light' ? Constants.ALPHA_ADD : Constants.ALPHA_COMBINE;
  material.backFaceCulling = blending === 'solid';
  return material;
}

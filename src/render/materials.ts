// Babylon would fetch these shaders at first use, one request after another. Importing them bundles them with the game.
import '@babylonjs/core/Shaders/default.fragment';
import '@babylonjs/core/Shaders/default.vertex';
import { Constants } from '@babylonjs/core/Engines/constants';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Scene } from '@babylonjs/core/scene';

// Every material here is white. Colour comes from vertices and instances, so one material serves many meshes.

export interface Surface {
  /** The strength of the highlight, from 0 to 1. */
  readonly gloss: number;
  /** The fraction of its colour that the surface shows when unlit. */
  readonly selfLight?: number;
}

export function litMaterial(name: string, scene: Scene, { gloss, selfLight = 0 }: Surface): StandardMaterial {
  const material = new StandardMaterial(name, scene);
  material.specularColor = Color3.White().scale(gloss);
  material.specularPower = 48;
  material.emissiveColor = Color3.White().scale(selfLight);
  return material;
}

/** `glass` is alpha-blended by vertex alpha, and `light` is additive. */
export function unlitMaterial(
  name: string,
  scene: Scene,
  blending: 'solid' | 'glass' | 'light',
): StandardMaterial {
  const material = new StandardMaterial(name, scene);
  material.disableLighting = true;
  material.emissiveColor = Color3.White();
  if (blending === 'solid') return material;
  material.transparencyMode = StandardMaterial.MATERIAL_ALPHABLEND;
  material.alphaMode = blending === 'light' ? Constants.ALPHA_ADD : Constants.ALPHA_COMBINE;
  material.backFaceCulling = false;
  return material;
}

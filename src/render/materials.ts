// Babylon would fetch these at first use, one request after another. Here they come with the game.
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
  /** The share of its colour that it keeps with no light on it. */
  readonly selfLight?: number;
}

export function litMaterial(name: string, scene: Scene, { gloss, selfLight = 0 }: Surface): StandardMaterial {
  const material = new StandardMaterial(name, scene);
  material.specularColor = Color3.White().scale(gloss);
  material.specularPower = 48;
  material.emissiveColor = Color3.White().scale(selfLight);
  return material;
}

/** `glass` lets the vertex alpha show what is behind; `light` adds to it. */
export function unlitMaterial(
  name: string,
  scene: Scene,
  finish: 'solid' | 'glass' | 'light',
): StandardMaterial {
  const material = new StandardMaterial(name, scene);
  material.disableLighting = true;
  material.emissiveColor = Color3.White();
  if (finish === 'solid') return material;
  material.transparencyMode = StandardMaterial.MATERIAL_ALPHABLEND;
  material.alphaMode = finish === 'light' ? Constants.ALPHA_ADD : Constants.ALPHA_COMBINE;
  material.backFaceCulling = false;
  return material;
}

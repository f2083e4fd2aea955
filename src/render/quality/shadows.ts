import '@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent';
import './renderTargets';
import '@babylonjs/core/Shaders/shadowMap.fragment';
import '@babylonjs/core/Shaders/shadowMap.vertex';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import type { IDisposable } from '@babylonjs/core/scene';
import type { Shadows } from './QualityEffects';

export function addShadows({ sun, casters }: Shadows, mapSize: number): IDisposable {
  const shadows = new ShadowGenerator(mapSize, sun);
  // This gives the map the depth texture that `SurfaceMaterial` filters.
  shadows.usePercentageCloserFiltering = true;
  shadows.bias = 0.002;
  shadows.normalBias = 0.02;
  for (const mesh of casters) shadows.addShadowCaster(mesh);
  return shadows;
}

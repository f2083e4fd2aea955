import '@babylonjs/core/Layers/effectLayerSceneComponent';
import './renderTargets';
import { GlowLayer } from '@babylonjs/core/Layers/glowLayer';
import type { IDisposable, Scene } from '@babylonjs/core/scene';
import type { QualityTargets } from './QualityEffects';

export function addGlow(scene: Scene, { glowing, glowGroup = -1 }: QualityTargets): IDisposable {
  const glow = new GlowLayer('glow', scene, {
    blurKernelSize: 48,
    mainTextureRatio: 0.5,
    renderingGroupId: glowGroup,
  });
  glow.intensity = 0.45;
  for (const mesh of glowing) {
    glow.addIncludedOnlyMesh(mesh);
    // The glow layer's default shader ignores vertex and instance colours.
    glow.referenceMeshToUseItsOwnMaterial(mesh);
  }
  return glow;
}

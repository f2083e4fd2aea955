import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Scene } from '@babylonjs/core/scene';
import { addDaylight } from '../../../../render/daylight';
import { SHADOW_FALL } from './Ground';
import { PALETTE } from './palette';

/** A warm afternoon, with the sand's glow from below and a haze in the distance. */
export function addLights(scene: Scene, shadowFall = SHADOW_FALL): DirectionalLight {
  scene.clearColor = PALETTE.haze.toColor4();
  scene.fogMode = Scene.FOGMODE_LINEAR;
  scene.fogColor = PALETTE.haze;

  const sun = addDaylight(scene, {
    sky: { above: '#fff6ee', below: '#ffc9a0', intensity: 0.62 },
    sun: { direction: [shadowFall.x, -1, shadowFall.z], color: '#fff3df', intensity: 0.34 },
    shadowBox: 17,
  });
  sun.specular = Color3.White().scale(2);
  return sun;
}

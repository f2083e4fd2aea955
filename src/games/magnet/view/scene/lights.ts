import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { fixShadowBox } from '../../../../stage/Finish';
import { SHADOW_FALL } from './Ground';
import { PALETTE } from './palette';

/** A warm afternoon, with the sand's glow from below and a haze in the distance. */
export function addLights(scene: Scene): DirectionalLight {
  scene.clearColor = PALETTE.haze.toColor4();
  scene.fogMode = Scene.FOGMODE_LINEAR;
  scene.fogColor = PALETTE.haze;

  const sky = new HemisphericLight('warm sky light', Vector3.Up(), scene);
  sky.diffuse = Color3.FromHexString('#fff6ee');
  sky.groundColor = Color3.FromHexString('#ffc9a0');
  sky.specular = Color3.Black();
  sky.intensity = 0.62;

  const sun = new DirectionalLight(
    'sunlight',
    new Vector3(SHADOW_FALL.x, -1, SHADOW_FALL.z).normalize(),
    scene,
  );
  sun.diffuse = Color3.FromHexString('#fff3df');
  sun.intensity = 0.34;
  sun.specular = Color3.White().scale(2);
  fixShadowBox(sun, 17);
  return sun;
}

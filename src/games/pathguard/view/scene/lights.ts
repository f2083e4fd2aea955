import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import { fixShadowBox } from '../../../../stage/Finish';

/** A soft, cool light from the whole sky, and a low one from the side that gives forms their shape. */
export function addLights(scene: Scene): DirectionalLight {
  const dusk = new HemisphericLight('dusk sky light', Vector3.Up(), scene);
  dusk.diffuse = Color3.FromHexString('#c3cfff');
  dusk.groundColor = Color3.FromHexString('#2b2a66');
  dusk.specular = Color3.Black();
  dusk.intensity = 0.62;

  const moon = new DirectionalLight('moonlight', new Vector3(0.62, -0.72, 0.32).normalize(), scene);
  moon.diffuse = Color3.FromHexString('#fff1e4');
  moon.intensity = 0.66;
  fixShadowBox(moon, 18);
  return moon;
}

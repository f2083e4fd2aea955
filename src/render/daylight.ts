import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import type { Triple } from './shapes';

const SKY_LIGHT = 'sky light';

/** Colours are hex strings. */
export interface Daylight {
  readonly sky: { readonly above: string; readonly below: string; readonly intensity: number };
  readonly sun: { readonly direction: Triple; readonly color: string; readonly intensity: number };
  /**
   * The size of the box around the origin that the shadow map covers. Babylon cannot fit it to thin
   * instances, which have no bounds.
   */
  readonly shadowBox: number;
}

/** Changes the lights that `addDaylight` made. */
export function setDaylight(key: DirectionalLight, { sky, sun, shadowBox }: Daylight): void {
  const fill = key.getScene().getLightByName(SKY_LIGHT) as HemisphericLight;
  fill.diffuse = Color3.FromHexString(sky.above);
  fill.groundColor = Color3.FromHexString(sky.below);
  fill.specular = Color3.Black();
  fill.intensity = sky.intensity;

  key.direction = new Vector3(...sun.direction).normalize();
  key.diffuse = Color3.FromHexString(sun.color);
  key.intensity = sun.intensity;
  key.position = key.direction.scale(-shadowBox);
  key.shadowFrustumSize = shadowBox;
  key.shadowMinZ = shadowBox * 0.4;
  key.shadowMaxZ = shadowBox * 1.6;
}

/** Adds a hemispheric fill light and a directional sun. Returns the sun, which casts the shadows. */
export function addDaylight(scene: Scene, daylight: Daylight): DirectionalLight {
  new HemisphericLight(SKY_LIGHT, Vector3.Up(), scene);
  const key = new DirectionalLight('sunlight', Vector3.Down(), scene);
  setDaylight(key, daylight);
  return key;
}

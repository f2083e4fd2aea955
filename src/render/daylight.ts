import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import type { Triple } from './shapes';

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

/** Adds a hemispheric fill light and a directional sun. Returns the sun, which casts the shadows. */
export function addDaylight(scene: Scene, { sky, sun, shadowBox }: Daylight): DirectionalLight {
  const fill = new HemisphericLight('sky light', Vector3.Up(), scene);
  fill.diffuse = Color3.FromHexString(sky.above);
  fill.groundColor = Color3.FromHexString(sky.below);
  fill.specular = Color3.Black();
  fill.intensity = sky.intensity;

  const key = new DirectionalLight('sunlight', new Vector3(...sun.direction).normalize(), scene);
  key.diffuse = Color3.FromHexString(sun.color);
  key.intensity = sun.intensity;
  key.position = key.direction.scale(-shadowBox);
  key.shadowFrustumSize = shadowBox;
  key.shadowMinZ = shadowBox * 0.4;
  key.shadowMaxZ = shadowBox * 1.6;
  return key;
}

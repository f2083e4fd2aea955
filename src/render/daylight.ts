import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import type { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import type { Effect } from '@babylonjs/core/Materials/effect';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import type { Triple } from './shapes';

export const DAYLIGHT_UNIFORMS = 'skyColor groundColor sunColor sunShine toSun sunViewProjection'.split(' ');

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

/** They are the scene's only two. */
function lightsOf(scene: Scene): [sky: HemisphericLight, sun: DirectionalLight] {
  return scene.lights as [HemisphericLight, DirectionalLight];
}

/** Changes the lights that `addDaylight` made. */
export function setDaylight(key: DirectionalLight, { sky, sun, shadowBox }: Daylight): void {
  const [fill] = lightsOf(key.getScene());
  fill.diffuse = Color3.FromHexString(sky.above);
  fill.groundColor = Color3.FromHexString(sky.below);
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
  new HemisphericLight('sky light', Vector3.Up(), scene);
  const key = new DirectionalLight('sunlight', Vector3.Down(), scene);
  setDaylight(key, daylight);
  return key;
}

export function shadowsOf(scene: Scene): ShadowGenerator | null {
  return lightsOf(scene)[1].getShadowGenerator() as ShadowGenerator | null;
}

function setColor(effect: Effect, name: string, { r, g, b }: Color3, intensity: number): void {
  effect.setFloat3(name, r * intensity, g * intensity, b * intensity);
}

/** Sets `DAYLIGHT_UNIFORMS` and the sampler `shadowMap` from the scene's lights. */
export function bindDaylight(scene: Scene, effect: Effect, receivesShadows: boolean): void {
  const [sky, sun] = lightsOf(scene);
  setColor(effect, 'skyColor', sky.diffuse, sky.intensity);
  setColor(effect, 'groundColor', sky.groundColor, sky.intensity);
  setColor(effect, 'sunColor', sun.diffuse, sun.intensity);
  setColor(effect, 'sunShine', sun.specular, sun.intensity);
  effect.setFloat3('toSun', -sun.direction.x, -sun.direction.y, -sun.direction.z);
  const shadows = receivesShadows && shadowsOf(scene);
  if (!shadows) return;
  effect.setMatrix('sunViewProjection', shadows.getTransformMatrix());
  effect.setDepthStencilTexture('shadowMap', shadows.getShadowMapForRendering());
}

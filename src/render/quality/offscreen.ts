import '@babylonjs/core/Shaders/pass.fragment';
import '@babylonjs/core/Shaders/postprocess.vertex';
import './renderTargets';
import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { PassPostProcess } from '@babylonjs/core/PostProcesses/passPostProcess';
import type { IDisposable } from '@babylonjs/core/scene';

/**
 * Draws the 3D scene to a texture of `scale` times the canvas's size, and copies that to the canvas. The canvas
 * itself is never multisampled: that is fixed when its context is made, and quality changes during play.
 */
export function drawOffscreen(camera: Camera, scale: number, samples: number): IDisposable {
  const pass = new PassPostProcess('scene', scale, camera, Constants.TEXTURE_BILINEAR_SAMPLINGMODE);
  pass.samples = samples;
  return { dispose: () => pass.dispose(camera) };
}

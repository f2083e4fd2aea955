import '@babylonjs/core/Culling/ray';
import type { Camera } from '@babylonjs/core/Cameras/camera';
import type { Ray } from '@babylonjs/core/Culling/ray';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Point } from '../../sim/geometry/Route';

// Screen positions here are CSS pixels from the top left of the canvas.

/** The point of the ground under a screen position, if the ground is there. */
export function pickGround(ground: Mesh, { x, y }: Readonly<Point>): Vector3 | undefined {
  return ground.getScene().pick(x, y, (mesh) => mesh === ground).pickedPoint ?? undefined;
}

export function pickingRay(camera: Camera, { x, y }: Readonly<Point>): Ray {
  return camera.getScene().createPickingRay(x, y, null, camera);
}

export function toScreen(camera: Camera, position: Vector3): Point {
  const engine = camera.getEngine();
  const scale = engine.getHardwareScalingLevel();
  const viewport = camera.viewport.toGlobal(engine.getRenderWidth(true), engine.getRenderHeight(true));
  const transform = camera.getViewMatrix().multiply(camera.getProjectionMatrix());
  const { x, y } = Vector3.Project(position, Matrix.IdentityReadOnly, transform, viewport);
  return { x: x * scale, y: y * scale };
}

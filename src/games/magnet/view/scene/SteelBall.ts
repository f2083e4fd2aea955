import type { Material } from '@babylonjs/core/Materials/material';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { litMaterial } from '../../../../render/materials';
import { clamp } from '../../../../render/motion';
import { PaintedTexture } from '../../../../render/PaintedTexture';
import { assemble, ball, put, sweep } from '../../../../render/shapes';
import { BALL_RADIUS, type CourseSpace } from './CourseSpace';
import { PALETTE } from './palette';

/**
 * Gradient stops for the ball's reflection, from straight up to straight down: lamp, cool ceiling, dark
 * horizon, sand.
 */
const SURROUNDINGS: readonly (readonly [number, string])[] = [
  [0, '#ffffff'],
  [0.1, '#e6ecf4'],
  [0.26, '#a9b4c4'],
  [0.4, '#596274'],
  [0.45, '#1e222c'],
  [0.48, '#f1dccb'],
  [0.66, '#b2a4a6'],
  [1, '#39405a'],
];

/** An equirectangular reflection map for the ball. The hard-edged windows make the ball look polished. */
function paintStudio(scene: Scene): PaintedTexture {
  const [width, height] = [256, 128];
  const texture = new PaintedTexture('studio', { width, height }, scene, (canvas) => {
    const gradient = canvas.createLinearGradient(0, 0, 0, height);
    for (const [at, color] of SURROUNDINGS) gradient.addColorStop(at, color);
    canvas.fillStyle = gradient;
    canvas.fillRect(0, 0, width, height);
    canvas.fillStyle = '#ffffff';
    canvas.beginPath();
    for (const left of [20, 42, 160]) canvas.roundRect(left, 26, 18, 18, 3);
    canvas.fill();
  });
  // Mipmaps would draw a seam down the ball, where the map wraps round.
  texture.updateSamplingMode(Texture.LINEAR_LINEAR);
  return texture;
}

export function polishedSteel(scene: Scene): Material {
  const pattern = `
    base *= 0.04;
    shine = texture2D(paint, vec2(0.5 + atan(normal.z, normal.x) / 6.283, 1.0 - acos(normal.y) / 3.142)).rgb;`;
  const steel = litMaterial('polished steel', scene, { gloss: 0.9, shininess: 160, pattern });
  return steel.setTexture('paint', paintStudio(scene));
}

export const SINK_SECONDS = 0.6;

export const DROP_SECONDS = 0.7;

/** As a level opens, the ball falls onto the start and bounces twice. */
export function dropHeight(seconds: number): number {
  const share = Math.min(1, seconds / DROP_SECONDS);
  return 1.6 * (1 - share) ** 2 * Math.abs(Math.cos(share * 2.5 * Math.PI));
}

export class SteelBall {
  readonly mesh: Mesh;
  private readonly spin = Quaternion.Identity();
  private shownDistance = 0;

  constructor(scene: Scene, plastic: Material) {
    this.mesh = assemble('ball', polishedSteel(scene), ball(BALL_RADIUS, PALETTE.white, 8));
    this.mesh.rotationQuaternion = this.spin;
    // A perfect mirror looks the same however it turns. Two engraved rings show it rolling.
    const ring = (): ReturnType<typeof sweep> =>
      sweep(
        [-0.008, 0.008].map((y) => [BALL_RADIUS + 0.002, y, PALETTE.groove] as const),
        { steps: 8 },
      );
    assemble(
      'ball engraving',
      plastic,
      put(ring(), [0, 0, 0], 0, 0.5),
      put(ring(), [0, 0, 0], 0.6, 2.1),
    ).parent = this.mesh;
  }

  /** `sinkingSeconds` is the time since the ball reached the hole. */
  place(space: CourseSpace, distance: number, sinkingSeconds: number): void {
    const sunk = clamp(sinkingSeconds / SINK_SECONDS, 0, 1);
    const along = distance + (space.rail.length - distance) * Math.min(1, sunk * 4);
    const { x, y, z, yaw } = space.spotAt(along);
    const axle = new Vector3(Math.cos(yaw), 0, -Math.sin(yaw));
    Quaternion.RotationAxis(axle, (along - this.shownDistance) / BALL_RADIUS).multiplyToRef(
      this.spin,
      this.spin,
    );
    this.spin.normalize();
    this.shownDistance = along;
    this.mesh.position.set(x, y + BALL_RADIUS - 0.62 * sunk * sunk, z);
    this.mesh.scaling.setAll(1 - 0.45 * sunk * sunk);
    this.mesh.setEnabled(sunk < 1);
  }
}

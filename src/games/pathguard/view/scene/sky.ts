import type { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { assemble, ball, type Triple } from '../../../../render/shapes';
import { PALETTE } from './palette';

const vertexSource = `
  attribute vec3 position;
  uniform mat4 worldViewProjection;
  varying vec3 direction;
  void main() {
    direction = position;
    gl_Position = worldViewProjection * vec4(position, 1.0);
    gl_Position.z = gl_Position.w * 0.99999; // behind everything, however small the dome
  }`;

const fragmentSource = `
  precision highp float;
  uniform vec3 tint, horizon;
  uniform float aurora;
  varying vec3 direction;

  float hash(vec2 cell) {
    vec3 p = fract(cell.xyx * vec3(0.1379, 0.1181, 0.1093));
    p += dot(p, p.yzx + 27.71);
    return fract((p.x + p.y) * p.z);
  }

  // Draws a bank of cloud below a wavy top edge. The cloud is lightest along that edge.
  vec3 cloud(vec3 behind, vec2 at, float top, float billows, vec3 lit, vec3 shade) {
    float puffs = abs(sin(at.x * billows + 1.4 * sin(at.x * 11.0))) + 0.4 * abs(sin(at.x * (billows * 2.0 + 3.0)));
    float edge = top + 0.012 * sin(at.x * 7.0 + billows) + puffs * 0.36 / billows;
    return mix(behind, tint * mix(lit, shade, smoothstep(-0.03, 0.1, top - at.y)), smoothstep(0.0, 0.002, edge - at.y));
  }

  void main() {
    vec3 ray = normalize(direction);
    vec2 at = vec2(atan(ray.x, ray.z), ray.y); // azimuth and elevation
    float height = max(at.y, 0.0);
    float afterglow = 0.7 + 0.3 * (ray.z * 0.6 + ray.x * 0.8);

    vec3 color = vec3(0.024, 0.04, 0.125);
    color += vec3(0.055, 0.085, 0.22) * exp(-height * 7.0);
    color *= tint;
    color += horizon * exp(-height * 20.0) * afterglow;

    if (height > 0.03) {
      vec2 grid = at * 56.0;
      float seed = hash(floor(grid));
      vec2 star = fract(grid) - 0.2 - 0.6 * fract(seed * vec2(173.0, 311.0));
      color += vec3(0.7, 0.78, 1.0) * max(seed - 0.75, 0.0) * 3.4
        * (1.0 - smoothstep(0.015, 0.065, length(star))) * smoothstep(0.03, 0.16, height);
      if (aurora > 0.0) {
        float above = height - 0.1 - 0.035 * sin(at.x * 7.0) - 0.015 * sin(at.x * 19.0);
        float rays = 0.75 + 0.25 * sin(at.x * 140.0 + 3.0 * sin(at.x * 31.0));
        color += aurora * rays * mix(vec3(0.05, 0.6, 0.38), vec3(0.4, 0.15, 0.6), clamp(above * 9.0, 0.0, 1.0))
          * smoothstep(-0.012, 0.006, above) * exp(-max(above, 0.0) * 16.0);
      }
    } else {
      color = cloud(color, at, -0.012, 41.0, vec3(0.135, 0.13, 0.31), vec3(0.06, 0.075, 0.21));
      color = cloud(color, at, -0.08, 27.0, vec3(0.092, 0.108, 0.275), vec3(0.04, 0.058, 0.17));
      color = cloud(color, at, -0.175, 18.0, vec3(0.062, 0.085, 0.225), vec3(0.028, 0.043, 0.13));
    }

    // Dither by half a colour step, to hide banding in the dark gradient.
    gl_FragColor = vec4(color + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
  }`;

export interface SkyColors {
  /** It multiplies the air and the clouds. */
  readonly tint: Triple;
  readonly horizon: Triple;
  /** From 0 to 1. */
  readonly aurora: number;
}

export const TWILIGHT_SKY: SkyColors = { tint: [1, 1, 1], horizon: [0.21, 0.09, 0.07], aurora: 0 };

/** The twilight sky: stars, an afterglow and banks of cloud, all drawn by one shader. */
export class Sky {
  private readonly dome: Mesh;
  private readonly tilt = Quaternion.Identity();
  private readonly axis = Vector3.Zero();

  constructor(scene: Scene) {
    const material = new ShaderMaterial(
      'twilight',
      scene,
      { vertexSource, fragmentSource },
      { attributes: ['position'], uniforms: ['worldViewProjection', 'tint', 'horizon', 'aurora'] },
    );
    material.backFaceCulling = false;
    this.dome = assemble('sky', material, ball(10, PALETTE.white, 2));
    this.dome.infiniteDistance = true;
    this.dome.rotationQuaternion = this.tilt;
    this.show(TWILIGHT_SKY);
  }

  show({ tint, horizon, aurora }: SkyColors): void {
    (this.dome.material as ShaderMaterial)
      .setVector3('tint', new Vector3(...tint))
      .setVector3('horizon', new Vector3(...horizon))
      .setFloat('aurora', aurora);
  }

  /** Tilts the sky to bring the horizon into view, since a camera that looks down at the board would never see it. */
  follow({ alpha, beta }: ArcRotateCamera): void {
    const lookingDown = Math.PI / 2 - beta;
    this.axis.set(-Math.sin(alpha), 0, Math.cos(alpha));
    Quaternion.RotationAxisToRef(this.axis, lookingDown * 0.85 + 0.07, this.tilt);
  }
}

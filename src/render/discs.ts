import { Constants } from '@babylonjs/core/Engines/constants';
import type { Material } from '@babylonjs/core/Materials/material';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Scene } from '@babylonjs/core/scene';
import { LINE_COVERAGE } from './glsl';
import type { Model } from './instancing/InstanceBatch';
import { put, sweep } from './shapes';

// Glows, contact shadows and rings, for thin instances. A shader draws the circle, so each takes few
// triangles, and a line that is thinner than a pixel stays whole without multisampling.

const vertexSource = `
  attribute vec3 position;
  attribute vec4 instanceColor, world0, world1, world2, world3;
  uniform mat4 viewProjection;
  varying vec3 local;
  varying vec4 tint;
  void main() {
    local = position;
    tint = instanceColor;
    gl_Position = viewProjection * (mat4(world0, world1, world2, world3) * vec4(position, 1.0));
  }`;

const RING_INSIDE = 0.55;

const fragmentSource = `
  precision highp float;
  uniform vec3 style; // line width, fill, whitening
  varying vec3 local;
  varying vec4 tint;
  ${LINE_COVERAGE}
  void main() {
    #ifdef RING
    float radius = length(local), inner = 1.0 - style.x;
    float line = lineCoverage(radius - 1.0 + 0.5 * style.x, style.x, length(vec2(dFdx(radius), dFdy(radius))));
    float fill = step(radius, 1.0 - 0.5 * style.x) * clamp((radius - ${RING_INSIDE}) / (inner - ${RING_INSIDE}), 0.0, 1.0);
    float strength = tint.a * mix(style.y * fill, 0.85, line);
    #else
    float fade = max(0.0, 1.0 - dot(local, local)), strength = tint.a * fade * fade * fade;
    #endif
    float squared = strength * strength;
    gl_FragColor = vec4(tint.rgb + style.z * squared * squared, strength);
  }`;

/** `glass` is alpha-blended, and `light` is additive. `neon` is additive too, and turns white where it is brightest. */
type Blending = 'glass' | 'light' | 'neon';

function discMaterial(scene: Scene, blending: Blending, lineWidth = 0, fill = 0): Material {
  const isRing = lineWidth > 0;
  const material = new ShaderMaterial(
    `${blending} ${isRing ? 'ring' : 'disc'}`,
    scene,
    { vertexSource, fragmentSource },
    {
      attributes: ['position'],
      uniforms: ['viewProjection'],
      defines: isRing ? ['RING'] : [],
      needAlphaBlending: true,
    },
  );
  material.alphaMode = blending === 'glass' ? Constants.ALPHA_COMBINE : Constants.ALPHA_ADD;
  material.backFaceCulling = false;
  return material.setVector3('style', new Vector3(lineWidth, fill, blending === 'neon' ? 0.55 : 0));
}

function band(outer: number, inner: number, steps: number): VertexData {
  return sweep(
    [outer, inner].map((radius) => [radius, 0, Color3.White()]),
    { steps },
  );
}

/** A disc of radius 1 on the ground that fades to nothing at its rim: a pool of light or a shadow, once tinted. */
export function softDiscs(scene: Scene, blending: Blending): [Material, Model] {
  return [discMaterial(scene, blending), () => band(1, 0, 2)];
}

/** The same in its local xy plane, for `Halos`. */
export function haloDiscs(scene: Scene, blending: Blending): [Material, Model] {
  return [discMaterial(scene, blending), () => put(band(1, 0, 2), [0, 0, 0], 0, Math.PI / 2)];
}

/** A ring on the ground. Its outer edge has radius 1 exactly, so that scaled by a range it shows the true reach. */
export function rings(scene: Scene, blending: Blending, lineWidth: number, fill: number): [Material, Model] {
  // The band is a little wider than the ring, to leave room for the line's soft edge.
  return [discMaterial(scene, blending, lineWidth, fill), () => band(1.07, RING_INSIDE, 4)];
}

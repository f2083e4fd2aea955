import { Constants } from '@babylonjs/core/Engines/constants';
import type { Material } from '@babylonjs/core/Materials/material';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import { FADE_OUT } from '../../../../render/glsl';
import { MASK_STEP, VARIANT_STEP } from './models/variants';

// Neon Siege's scene has no lights, so it has a few short unlit shaders of its own.
// Derivatives come before any branch or discard, since GLSL leaves them undefined after one.

const instanced = `
  attribute vec3 position, normal;
  attribute vec4 color, instanceColor, world0, world1, world2, world3;
  uniform mat4 viewProjection;
  varying vec3 place, local, size, facing;
  varying vec4 own, tint;
  void main() {
    mat4 world = mat4(world0, world1, world2, world3);
    size = vec3(length(world0.xyz), length(world1.xyz), length(world2.xyz));
    local = position * size;
    place = (world * vec4(position, 1.0)).xyz;
    facing = mat3(world) * normal;
    float mask = floor(color.a / ${MASK_STEP}.0), variant = floor((instanceColor.a + 1.0) / ${VARIANT_STEP}.0);
    own = vec4(color.rgb, color.a - ${MASK_STEP}.0 * mask);
    tint = vec4(instanceColor.rgb, instanceColor.a - ${VARIANT_STEP}.0 * variant);
    bool isShown = mask == 0.0 || fract((mask + 0.5) / exp2(variant + 1.0)) > 0.5;
    gl_Position = isShown ? viewProjection * vec4(place, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
  }`;

const FRAGMENTS = {
  // Vertex alpha is glow strength. Instance alpha blends from the tint (0) to the vertex colour (1); a
  // negative value draws a hologram.
  hull: `
    vec3 face = normalize(cross(dFdx(place), dFdy(place)));
    if (tint.a < 0.0 && fract(place.y * 16.0) < 0.3) discard;
    face *= sign(dot(face, cameraPosition - place));
    vec3 lit = own.rgb * (0.26 + 0.95 * max(dot(face, vec3(-0.5, 0.79, -0.35)), 0.0))
      + vec3(0.13, 0.02, 0.12) * max(face.x, 0.0) + vec3(0.0, 0.07, 0.12) * max(-face.x, 0.0);
    vec3 color = mix(lit, own.rgb * 1.1 + 0.06, own.a);
    vec3 tinted = tint.rgb * (dot(color, vec3(0.33)) + 0.4 * step(tint.a, -0.5));
    gl_FragColor = vec4(mix(tinted, color, max(tint.a, 0.0)), 1.0);`,
  // An enemy is lit hard from above and darkens toward its belly, so that each one in a queue stands out from the next.
  // Instance red is a hit's flash. Instance blue is frost, which coats its flanks and leaves its back in its own colour.
  // Instance green is a half for a cloak, which draws it in stripes, and 1 in a tunnel, which dims it. Alpha 0 cracks it.
  enemy: `
    vec3 face = normalize(cross(dFdx(place), dFdy(place)));
    vec3 toEye = normalize(cameraPosition - place);
    face *= sign(dot(face, toEye));
    if (abs(tint.g - 0.5) < 0.1 && fract((place.x + place.z) * 5.0) < 0.5) discard;
    float sun = max(dot(face, vec3(-0.45, 0.83, -0.33)), 0.0);
    float edge = 1.0 - dot(face, toEye);
    vec3 color = mix(own.rgb * (0.34 + 0.9 * sun) * (0.6 + 0.4 * smoothstep(-0.16, 0.0, local.y)), own.rgb, own.a);
    color = mix(color, vec3(0.2, 0.6, 1.0), min(0.9, tint.b * (0.1 + 0.8 * smoothstep(0.35, 0.7, edge))));
    float crack = step(0.88, fract(local.z * 5.0 + 1.5 * abs(fract(local.x * 5.0) - 0.5)));
    color = mix(color, vec3(0.12, 0.04, 0.3), crack * (1.0 - tint.a)) * (1.0 - 0.5 * tint.g * tint.g);
    gl_FragColor = vec4(color * (1.0 + 0.35 * tint.r) + 0.08 * tint.r, 1.0);`,
  // The brightest part of a light saturates to white.
  light: `
    float strength = own.a * tint.a;
    float squared = strength * strength;
    gl_FragColor = vec4(own.rgb * tint.rgb + 0.55 * squared * squared, strength);`,
  flat: `gl_FragColor = own * tint;`,
  bubble: `
    float rim = 1.0 - abs(dot(normalize(facing), normalize(cameraPosition - place)));
    gl_FragColor = vec4(tint.rgb, tint.a * (0.1 + rim * rim));`,
  // A building's mesh is a plain box. This shader draws its lit edges, its windows and the street haze.
  building: `
    vec3 inset = size * 0.5 - abs(local);
    float toEdge = inset.x + inset.y + inset.z - max(inset.x, max(inset.y, inset.z));
    float line = 1.0 - smoothstep(0.0, 0.035 + fwidth(toEdge), toEdge);
    vec3 color = vec3(0.022, 0.024, 0.07);
    vec2 wall = vec2(place.x + place.z, place.y) * vec2(3.0, 2.2);
    float blur = fwidth(wall.x);
    if (inset.y > 0.01) {
      float luck = fract(sin(dot(floor(wall), vec2(12.99, 78.23))) * 437.58);
      vec2 pane = 1.0 - smoothstep(0.2, 0.26 + blur, abs(fract(wall) - 0.5));
      color += mix(tint.rgb, vec3(1.0, 0.8, 0.5), step(0.9, luck)) * pane.x * pane.y * step(0.62, luck) * step(0.2, toEdge) * 0.2;
    } else color += vec3(0.008, 0.01, 0.025);
    color += tint.rgb * (line * 0.75 + 0.16 * exp(-toEdge * 5.0)) * tint.a;
    color = mix(color, haze.rgb, fadeOut(haze.a + 1.0, -1.0, place.y) * 0.92);
    gl_FragColor = vec4(mix(color, NIGHT, smoothstep(14.0, 38.0, length(place.xz))), 1.0);`,
  // Instance alpha is 1 for streets and 0 for water.
  street: `
    vec2 lane = abs(fract(place.xz / 4.0 + 0.5) - 0.5) * 4.0;
    float near = min(lane.x, lane.y);
    float streets = 0.3 * exp(-near * 3.0) + 0.5 * (1.0 - smoothstep(0.0, 0.08, near));
    float swell = sin(place.z * 7.0 + 2.0 * sin(place.x * 1.3 + place.z)) * sin(place.x * 1.7 + 3.0 * sin(place.z * 2.3));
    vec3 color = haze.rgb * 0.85 + tint.rgb * mix(0.2 * smoothstep(0.7, 1.0, swell), streets, tint.a);
    gl_FragColor = vec4(mix(color, NIGHT, smoothstep(14.0, 38.0, length(place.xz))), 1.0);`,
};

export type ShaderName = keyof typeof FRAGMENTS;

const BLENDS: Partial<Record<ShaderName, number>> = {
  light: Constants.ALPHA_ADD,
  bubble: Constants.ALPHA_ADD,
  flat: Constants.ALPHA_COMBINE,
};

/** For thin instances only. */
export function neonMaterial(scene: Scene, shaderName: ShaderName): ShaderMaterial {
  const fragmentSource = `
    precision highp float;
    const vec3 NIGHT = vec3(5.0, 5.0, 16.0) / 255.0;
    uniform vec3 cameraPosition;
    // The colour of the air over the streets, and their height.
    uniform vec4 haze;
    varying vec3 place, local, size, facing;
    varying vec4 own, tint;
    ${FADE_OUT}
    void main() {${FRAGMENTS[shaderName]}
    }`;
  const blend = BLENDS[shaderName];
  const material = new ShaderMaterial(
    shaderName,
    scene,
    { vertexSource: instanced, fragmentSource },
    {
      attributes: ['position', 'normal', 'color'],
      uniforms: ['viewProjection', 'cameraPosition', 'haze'],
      needAlphaBlending: blend !== undefined,
    },
  );
  if (blend !== undefined) material.alphaMode = blend;
  material.backFaceCulling = shaderName === 'building' || shaderName === 'bubble';
  return material;
}

/** An unlit material that shows a texture unchanged. */
export function paintedMaterial(name: string, scene: Scene, texture: Texture): Material {
  const vertexSource = `
    attribute vec3 position;
    attribute vec2 uv;
    uniform mat4 worldViewProjection;
    varying vec2 at;
    void main() { at = uv; gl_Position = worldViewProjection * vec4(position, 1.0); }`;
  const fragmentSource = `
    precision highp float;
    uniform sampler2D paint;
    varying vec2 at;
    void main() { gl_FragColor = texture2D(paint, at); }`;
  const options = { attributes: ['position', 'uv'], uniforms: ['worldViewProjection'], samplers: ['paint'] };
  return new ShaderMaterial(name, scene, { vertexSource, fragmentSource }, options).setTexture(
    'paint',
    texture,
  );
}

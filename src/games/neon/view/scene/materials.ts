import { Constants } from '@babylonjs/core/Engines/constants';
import type { Material } from '@babylonjs/core/Materials/material';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import { FADE_OUT } from '../../../../render/glsl';

// Neon Siege's scene has no lights, so a few short unlit shaders replace StandardMaterial.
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
    own = color;
    tint = instanceColor;
    gl_Position = viewProjection * vec4(place, 1.0);
  }`;

const FRAGMENTS = {
  // Vertex alpha is glow strength. Instance alpha blends from the tint (0) to the vertex colour (1); a
  // negative value draws a hologram.
  hull: `
    vec3 face = normalize(cross(dFdx(place), dFdy(place)));
    if (tint.a < 0.0 && fract(place.y * 16.0) < 0.3) discard;
    face *= sign(dot(face, cameraPosition - place));
    vec3 lit = own.rgb * (0.5 + 0.62 * max(dot(face, vec3(-0.36, 0.86, -0.36)), 0.0))
      + vec3(0.13, 0.02, 0.12) * max(face.x, 0.0) + vec3(0.0, 0.07, 0.12) * max(-face.x, 0.0);
    vec3 color = mix(lit, own.rgb * 1.1 + 0.06, own.a);
    vec3 tinted = tint.rgb * (dot(color, vec3(0.33)) + 0.4 * step(tint.a, -0.5));
    gl_FragColor = vec4(mix(tinted, color, max(tint.a, 0.0)), 1.0);`,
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
    color = mix(color, vec3(0.11, 0.025, 0.16), fadeOut(-15.0, -1.0, place.y) * 0.92);
    gl_FragColor = vec4(mix(color, NIGHT, smoothstep(14.0, 38.0, length(place.xz))), 1.0);`,
  street: `
    vec2 lane = abs(fract(place.xz / 4.0 + 0.5) - 0.5) * 4.0;
    float near = min(lane.x, lane.y);
    vec3 color = vec3(0.09, 0.02, 0.14) + vec3(0.5, 0.08, 0.45) * (0.3 * exp(-near * 3.0) + 0.5 * (1.0 - smoothstep(0.0, 0.08, near)));
    gl_FragColor = vec4(mix(color, NIGHT, smoothstep(14.0, 38.0, length(place.xz))), 1.0);`,
};

export type ShaderName = keyof typeof FRAGMENTS;

const BLENDS: Partial<Record<ShaderName, number>> = {
  light: Constants.ALPHA_ADD,
  bubble: Constants.ALPHA_ADD,
  flat: Constants.ALPHA_COMBINE,
};

/** For thin instances only. */
export function neonMaterial(scene: Scene, shaderName: ShaderName): Material {
  const fragmentSource = `
    precision highp float;
    const vec3 NIGHT = vec3(5.0, 5.0, 16.0) / 255.0;
    uniform vec3 cameraPosition;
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
      uniforms: ['viewProjection', 'cameraPosition'],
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

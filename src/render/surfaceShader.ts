import { LINE_COVERAGE } from './glsl';

// The shader of `SurfaceMaterial`. Babylon defines INSTANCES, VERTEXCOLOR, INSTANCESCOLOR and FOG from the mesh and the scene.

export const VERTEX_SOURCE = `
  attribute vec3 position;
  uniform mat4 world, viewProjection;
  varying vec3 place;
  varying vec4 tint;
  #ifdef INSTANCES
  attribute vec4 world0, world1, world2, world3;
  #endif
  #ifdef VERTEXCOLOR
  attribute vec4 color;
  #endif
  #ifdef INSTANCESCOLOR
  attribute vec4 instanceColor;
  #endif
  #ifdef LIT
  attribute vec3 normal;
  varying vec3 facing;
  #endif
  #ifdef TEXTURE
  attribute vec2 uv;
  uniform float textureScale;
  varying vec2 at;
  #endif
  void main() {
    #ifdef INSTANCES
    mat4 model = mat4(world0, world1, world2, world3);
    #else
    mat4 model = world;
    #endif
    place = (model * vec4(position, 1.0)).xyz;
    gl_Position = viewProjection * vec4(place, 1.0);
    tint = vec4(1.0);
    #ifdef VERTEXCOLOR
    tint *= color;
    #endif
    #ifdef INSTANCESCOLOR
    tint *= instanceColor;
    #endif
    #ifdef LIT
    // Dividing by the squared scale keeps a stretched model's normals at right angles to it.
    mat3 axes = mat3(model);
    facing = normalize(axes * (normal / vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]))));
    #endif
    #ifdef TEXTURE
    at = (uv - 0.5) * textureScale + 0.5;
    #endif
  }`;

/** `pattern` is GLSL that may change `base`, the surface's colour, or `shine`, which is added after the lighting. */
export const fragmentSource = (pattern: string): string => `
  precision highp float;
  uniform vec3 cameraPosition, skyColor, groundColor, sunColor, sunShine, toSun, vFogColor;
  uniform vec3 finish; // gloss, shininess, self-light
  uniform vec4 vFogInfos, patternValues;
  uniform sampler2D paint;
  varying vec3 place;
  varying vec4 tint;
  #ifdef LIT
  varying vec3 facing;
  #endif
  #ifdef TEXTURE
  varying vec2 at;
  #endif
  #ifdef SHADOWS
  uniform highp sampler2DShadow shadowMap;
  uniform mat4 sunViewProjection;
  // A tent filter. Each of its nine taps blends four of the map's texels.
  float sunlight() {
    vec3 inMap = 0.5 + 0.5 * (sunViewProjection * vec4(place, 1.0)).xyz;
    if (inMap != clamp(inMap, 0.0, 1.0)) return 1.0;
    float spacing = 1.3 / float(textureSize(shadowMap, 0).x), sum = 0.0;
    for (int tap = 0; tap < 9; tap++) {
      vec2 offset = vec2(tap % 3, tap / 3) - 1.0, weight = 2.0 - abs(offset);
      sum += weight.x * weight.y * textureLod(shadowMap, inMap + vec3(offset * spacing, 0.0), 0.0);
    }
    return sum / 16.0;
  }
  #endif
  ${LINE_COVERAGE}
  void main() {
    vec3 base = tint.rgb, shine = vec3(0.0);
    #ifdef TEXTURE
    base *= texture2D(paint, at).rgb;
    #endif
    #ifdef LIT
    vec3 normal = normalize(facing);
    #endif
    ${pattern}
    #ifdef LIT
    float sun = 1.0;
    #ifdef SHADOWS
    sun = sunlight();
    #endif
    vec3 light = mix(groundColor, skyColor, 0.5 + 0.5 * normal.y) + sunColor * sun * max(0.0, dot(normal, toSun));
    base *= min(light + finish.z, 1.0);
    #ifdef GLOSSY
    vec3 halfway = normalize(normalize(cameraPosition - place) + toSun);
    shine += sunShine * (sun * finish.x * pow(max(0.0, dot(normal, halfway)), finish.y));
    #endif
    #endif
    vec3 shown = max(base + shine, 0.0);
    #ifdef FOG
    shown = mix(vFogColor, shown, clamp((vFogInfos.z - distance(cameraPosition, place)) / (vFogInfos.z - vFogInfos.y), 0.0, 1.0));
    #endif
    gl_FragColor = vec4(shown, tint.a);
  }`;

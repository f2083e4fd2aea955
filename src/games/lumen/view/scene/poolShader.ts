import { PAINTING_GLSL } from './paintingGlsl';

/** Light fainter than this is not drawn. */
const FAINTEST = `
  #ifdef FULL_DETAIL
  const float FAINTEST = 0.008;
  #else
  const float FAINTEST = 0.03;
  #endif`;

/**
 * Stretches an octagon round one pool of light. An instance's matrix is no transform: its x axis holds one end of the pool and
 * how much light spills beyond it, its y axis the other end and how fast that fades, and its translation the source.
 * Its colour holds the light and the radius. Pools are round on the ground, which the picture foreshortens by `squash`.
 */
export const POOL_VERTEX_SOURCE = `
  attribute vec3 position;
  attribute vec4 instanceColor, world0, world1, world3;
  uniform mat4 viewProjection;
  uniform float squash;
  varying vec2 at, fromMiddle, toSource;
  varying vec3 light;
  varying vec4 shape; // half length, radius, spill, fade
  ${FAINTEST}
  void main() {
    vec2 span = 0.5 * (world1.xy - world0.xy);
    vec2 along = normalize(span + vec2(0.00001, 0.0)), across = vec2(-along.y, along.x);
    light = instanceColor.rgb;
    shape = vec4(length(span), instanceColor.a, world0.z, world1.z);
    float brightest = max(light.r, max(light.g, light.b));
    float reach = shape.y + max(0.17, log(max(1.0, shape.z * brightest / FAINTEST)) / shape.w);
    fromMiddle = position.xy * reach + vec2(sign(position.x) * shape.x, 0.0);
    vec2 here = world0.xy + span + along * fromMiddle.x + across * fromMiddle.y;
    toSource = world3.xy - here;
    at = vec2(here.x, here.y * squash);
    gl_Position = viewProjection * vec4(at.x, 0.2, -at.y, 1.0);
  }`;

/** The luminance that lit ground is brought to, and the mipmap level whose blur stands for a pixel's surroundings. */
const EXPOSURE = { target: 0.45, level: 5 };
/** A change of this much luminance from one texel to the next is the steepest slope. */
const STEEPEST = 0.1;

/** For screen blending, under which overlapping pools come out as if their light had been added first. */
export const POOL_SOURCE = `
  ${PAINTING_GLSL}
  varying vec2 fromMiddle, toSource;
  varying vec3 light;
  varying vec4 shape;
  ${FAINTEST}

  // Which way the ground faces, taking brighter paint as higher.
  vec2 facing(vec2 uv, vec3 color) {
    #ifdef FULL_DETAIL
    // A Sobel filter. Each tap averages four texels.
    vec2 across = 0.5 / vec2(textureSize(paint, 0)), down = vec2(across.x, -across.y);
    float falling = luminance(textureLod(paint, uv + down, 0.0).rgb - textureLod(paint, uv - down, 0.0).rgb);
    float rising = luminance(textureLod(paint, uv + across, 0.0).rgb - textureLod(paint, uv - across, 0.0).rgb);
    vec2 slope = vec2(falling + rising, falling - rising) / 2.0;
    #else
    float height = luminance(color);
    vec2 slope = 0.5 * vec2(dFdx(height), -dFdy(height));
    #endif
    return clamp(slope / -${STEEPEST}, -1.0, 1.0);
  }

  void main() {
    float radius = shape.y, gap = length(vec2(max(0.0, abs(fromMiddle.x) - shape.x), fromMiddle.y));
    // The edge is soft, and is at half brightness exactly on the radius that the rules use.
    float inside = fadeOut(-0.17, 0.17, gap - radius) * (1.0 - 0.45 * min(1.0, gap * gap / (radius * radius)));
    float spill = shape.z * exp(-shape.w * max(0.0, gap - radius));
    vec3 added = max(light * (inside + spill) - FAINTEST, 0.0);
    vec2 uv = paintingUv();
    vec3 color = textureLod(paint, uv, 0.0).rgb, surface = textureLod(mask, uv, 0.0).rgb;
    added *= max(0.25, 1.0 + 1.3 * dot(facing(uv, color), toSource) / (length(toSource) + 0.2));
    // Dark surroundings get more light, so that painted shade does not stay dark under a lamp.
    color *= mix(1.0, ${EXPOSURE.target} / max(luminance(textureLod(paint, uv, ${EXPOSURE.level}.0).rgb), 0.15), 0.6);
    vec3 lit = 1.0 - exp(-2.5 * added * color * vec3(1.1, 1.0, 0.75));
    gl_FragColor = vec4(lit * surface.r * (1.0 - surface.g) * vignette(), 1.0);
  }`;

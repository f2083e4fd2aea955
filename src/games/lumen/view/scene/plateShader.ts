import { FADE_OUT } from '../../../../render/glsl';

/** Enough for a dozen fixtures at dusk, including a prism's three pools, with some to spare. */
export const MAX_POOLS = 20;

export const vertexSource = `
  attribute vec3 position;
  uniform mat4 world, viewProjection;
  varying vec2 at;
  void main() {
    vec4 place = world * vec4(position, 1.0);
    at = vec2(place.x, -place.z);
    gl_Position = viewProjection * place;
  }`;

/** The luminance that lit ground is brought to, and the mipmap level whose blur stands for a pixel's surroundings. */
const EXPOSURE = { target: 0.45, level: 4.6 };
/** A change of this much luminance from one pixel to the next is the steepest slope. */
const STEEPEST = 0.1;

/** Everything is in paces, with y down the painting. */
export const fragmentSource = `
  precision highp float;
  varying vec2 at;
  uniform sampler2D paint, mask;
  uniform vec4 bounds, districts;
  uniform vec3 city; // left edge, width of a district, horizon
  uniform vec3 flash; // position, strength
  uniform vec3 moonlight;
  uniform vec3 downhill; // its dot product with (x, y, 1) is a place's y on the board
  uniform float squash, tide, hour, day, seconds, roadDarkFrom, skylineDarkFrom;
  uniform int poolCount;
  uniform vec4 poolEnds[${MAX_POOLS}], poolColors[${MAX_POOLS}]; // two end points, and a colour with a radius
  uniform vec2 poolSources[${MAX_POOLS}];

  ${FADE_OUT}

  float hash(vec2 cell) {
    vec3 p = fract(cell.xyx * vec3(0.1379, 0.1181, 0.1093));
    p += dot(p, p.yzx + 27.71);
    return fract((p.x + p.y) * p.z);
  }

  float luminance(vec3 color) {
    return dot(color, vec3(0.3, 0.59, 0.11));
  }

  // The brightness of the city at this x. The last district, the core, is the brightest.
  float cityLight(float x) {
    float part = floor((x - city.x) / city.y);
    float lit = dot(districts * vec4(0.9, 0.9, 0.9, 1.3), vec4(equal(vec4(part), vec4(0.0, 1.0, 2.0, 3.0))));
    return lit * smoothstep(0.0, 0.3, skylineDarkFrom - x);
  }

  float hump(float x) {
    return 0.5 - 0.5 * cos(6.283 * (x - city.x) / city.y);
  }

  vec3 sky(vec3 color, float open) {
    float height = city.z - at.y;
    vec3 dawn = mix(vec3(1.0, 0.62, 0.36), vec3(0.25, 0.34, 0.62), smoothstep(-0.4, 1.0 + 3.0 * day, height));
    vec3 air = mix(color, dawn + (luminance(color) - 0.18) * vec3(1.1, 0.7, 0.5), day);
    air += vec3(0.3, 0.17, 0.06) * cityLight(at.x) * hump(at.x) * exp(-height * 1.3);

    vec2 grid = at * 3.5;
    float seed = hash(floor(grid));
    float star = fadeOut(0.02, 0.09, length(fract(grid) - 0.2 - 0.6 * fract(seed * vec2(173.0, 311.0))));
    air += star * step(0.72, seed) * (0.55 + 0.25 * sin(seconds * 1.5 + seed * 90.0)) * smoothstep(0.5, 2.0, height) * max(0.0, 1.0 - 2.0 * day) * fadeOut(0.15, 0.3, luminance(color));
    // The moon moves from left to right, which shows how much of the night has passed.
    vec2 moon = vec2(mix(-4.0, 4.0, hour), city.z - 1.22 - 0.1 * sin(3.14 * hour));
    float toMoon = length(at - moon);
    air += vec3(0.5, 0.6, 0.75) * 0.4 * exp(-toMoon * 1.7);
    air = mix(air, vec3(0.93, 0.95, 0.9) - 0.1 * fadeOut(0.05, 0.2, length(at - moon - vec2(0.08, -0.05))), fadeOut(0.285, 0.31, toMoon) * (1.0 - 0.7 * day));
    // The sun comes up behind the left end of the city.
    float toSun = length(at - vec2(city.x + city.y, city.z + 0.9 - 2.3 * day));
    float risen = smoothstep(0.3, 0.8, day);
    air += vec3(0.6, 0.35, 0.08) * risen * exp(-toSun * 0.7);
    air = mix(air, vec3(1.0, 0.92, 0.55), risen * fadeOut(0.44, 0.5, toSun));

    vec2 storey = at * vec2(11.0, 8.0);
    vec2 pane = 1.0 - smoothstep(0.2, 0.36, abs(fract(storey) - 0.5));
    float occupied = step(0.36, hash(floor(storey) + 40.0)) * step(0.14, height);
    vec3 walls = color + vec3(1.0, 0.8, 0.45) * pane.x * pane.y * occupied * cityLight(at.x) + vec3(0.1, 0.08, 0.14) * day;
    // The waterfront lamps belong to no district, and stay lit until the final blackout.
    walls += vec3(1.0, 0.7, 0.35) * fadeOut(0.02, 0.06, length(vec2((fract(at.x * 5.0) - 0.5) / 5.0, height - 0.06))) * step(city.x, at.x) * smoothstep(0.0, 0.3, skylineDarkFrom - at.x);
    return mix(walls, air, open);
  }

  vec3 sea(vec3 color) {
    float below = at.y - city.z;
    float ripple = 0.5 + 0.5 * sin(at.y * 42.0 + seconds * 1.2 + 5.0 * hash(floor(vec2(at.x * 5.0, at.y * 6.7))));
    color += vec3(0.5, 0.33, 0.13) * cityLight(at.x) * hump(at.x) * ripple * exp(-below * 2.4);
    color *= 1.0 + 0.12 * sin(at.y * 5.0 + at.x + 30.0 * color.g - seconds);
    return color + day * color.g * (vec3(2.2, 0.8, 0.1) * exp(-below * 0.35) + vec3(0.8, 0.8, 0.8));
  }

  // Which way the ground faces, from a Sobel filter that takes brighter paint as higher. Each tap averages four pixels.
  vec2 facing(vec2 uv) {
    vec2 across = 0.5 / vec2(textureSize(paint, 0)), down = vec2(across.x, -across.y);
    float falling = luminance(textureLod(paint, uv + down, 0.0).rgb - textureLod(paint, uv - down, 0.0).rgb);
    float rising = luminance(textureLod(paint, uv + across, 0.0).rgb - textureLod(paint, uv - across, 0.0).rgb);
    return clamp(vec2(falling + rising, falling - rising) / -${2 * STEEPEST}, -1.0, 1.0);
  }

  vec3 lamplight(vec3 color, vec2 uv) {
    vec3 light = vec3(0.0);
    vec2 toLight = vec2(0.0);
    // Pools are round on the ground, which the picture foreshortens.
    vec2 here = vec2(at.x, at.y / squash);
    for (int index = 0; index < poolCount; index++) {
      vec2 from = poolEnds[index].xy, along = poolEnds[index].zw - from;
      float radius = poolColors[index].a;
      float gap = length(here - from - along * clamp(dot(here - from, along) / max(dot(along, along), 0.0001), 0.0, 1.0));
      // The edge is soft, and is at half brightness exactly on the radius that the rules use.
      float inside = fadeOut(-0.17, 0.17, gap - radius) * (1.0 - 0.45 * min(1.0, gap * gap / (radius * radius)));
      float spill = 0.07 * exp(-2.5 * max(0.0, gap - radius));
      vec2 toSource = poolSources[index] - here;
      vec3 added = poolColors[index].rgb * (inside + spill);
      light += added;
      toLight += added.r * toSource / (length(toSource) + 0.2);
    }
    // Most of the land is unlit, and needs no more of the painting.
    if (light.r + flash.z < 0.002) return vec3(0.0);
    light *= max(0.25, 1.0 + 1.3 * dot(facing(uv), toLight) / max(light.r, 0.002));
    light += vec3(1.0, 0.95, 0.85) * flash.z * 3.0 * exp(-0.5 * length(at - flash.xy));
    // Dark surroundings get more light, so that painted shade does not stay dark under a lamp.
    vec3 surface = color * mix(1.0, ${EXPOSURE.target} / max(luminance(textureLod(paint, uv, ${EXPOSURE.level}).rgb), 0.15), 0.6);
    return 1.0 - exp(-2.5 * light * surface * vec3(1.1, 1.0, 0.75));
  }

  void main() {
    vec2 uv = (at - bounds.xy) / bounds.zw;
    uv.y = 1.0 - uv.y;
    vec3 color = textureLod(paint, uv, 0.0).rgb;
    vec3 surface = textureLod(mask, uv, 0.0).rgb;
    float onLand = surface.r;
    vec3 water = color, land = color;
    if (onLand < 1.0) water = at.y < city.z ? sky(color, surface.g) : sea(color);
    if (onLand > 0.0) {
      float blackout = smoothstep(-0.8, 0.8, dot(downhill, vec3(at, 1.0)) - roadDarkFrom);
      // The land is painted in its own colours. The moon drains them, and lamplight brings them back.
      vec3 night = mix(color, vec3(luminance(color)), 0.3) * moonlight;
      land = mix(night, color * vec3(1.05, 0.9, 0.8), day) * (1.0 - 0.55 * blackout);
      vec3 light = lamplight(color, uv);
      land += light * (1.0 - land);
      land = mix(land, color * 1.1, surface.g * (1.0 - blackout) * (1.0 - day));
      // The tide fills the hollows of the flats first, and covers the causeway last.
      float depth = step(0.05, surface.b) * (tide - 1.05 + 0.75 * surface.b - 0.6 * (luminance(color) - 0.5) * surface.b);
      // Glints come and go in patches, and the drowned ground shows faintly through.
      float swell = sin(at.x * 3.1 + 2.0 * sin(at.y * 4.3) + seconds * 0.7) * sin(at.y * 2.7 - at.x * 1.3 - seconds * 0.4);
      float glint = smoothstep(0.55, 1.0, swell * sin(at.y * 34.0 + 2.0 * sin(at.x * 5.0) + seconds * 1.5));
      vec3 flood = vec3(0.06, 0.16, 0.22) * (1.0 + 0.12 * swell + 0.9 * glint + 1.5 * day) + 0.33 * land + 0.2 * light + 0.2 * fadeOut(0.0, 0.06, depth);
      land = mix(land, flood, smoothstep(-0.02, 0.02, depth) * step(0.05, surface.b));
    }
    // Darken both sides of the board, to draw the eye to the roads.
    gl_FragColor = vec4(mix(water, land, onLand) * (1.0 - 0.5 * smoothstep(0.6, 1.2, abs(2.0 * at.x / bounds.z))), 1.0);
  }`;

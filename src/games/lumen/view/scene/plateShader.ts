import { WAVE } from '../../../../render/glsl';
import { PAINTING_GLSL } from './paintingGlsl';

export const vertexSource = `
  attribute vec3 position;
  uniform mat4 world, viewProjection;
  varying vec2 at;
  void main() {
    vec4 place = world * vec4(position, 1.0);
    at = vec2(place.x, -place.z);
    gl_Position = viewProjection * place;
  }`;

/** The painting by moonlight. SKY is defined above the horizon, and REFLECTIONS just below it. */
export const PLATE_SOURCE = `
  ${PAINTING_GLSL}
  ${WAVE}
  uniform vec4 districts;
  uniform vec3 city; // left edge, width of a district, horizon
  uniform vec3 moonlight;
  uniform vec3 downhill; // its dot product with (x, y, 1) is a place's y on the board
  uniform vec2 darkFrom; // where the blackout begins: a y on the board, and an x on the skyline

  float hash(vec2 cell) {
    vec3 p = fract(cell.xyx * vec3(0.1379, 0.1181, 0.1093));
    p += dot(p, p.yzx + 27.71);
    return fract((p.x + p.y) * p.z);
  }

  // The brightness of the city at this x. The last district, the core, is the brightest.
  float cityLight(float x) {
    float part = floor((x - city.x) / city.y);
    float lit = dot(districts * vec4(0.9, 0.9, 0.9, 1.3), vec4(equal(vec4(part), vec4(0.0, 1.0, 2.0, 3.0))));
    return lit * smoothstep(0.0, 0.3, darkFrom.y - x);
  }

  float hump(float x) {
    return 0.5 - 0.5 * wave(6.283 * (x - city.x) / city.y + 1.571);
  }

  vec3 sky(vec3 color, float open) {
    float seconds = clock.x, hour = clock.y, day = clock.z, height = city.z - at.y;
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
    walls += vec3(1.0, 0.7, 0.35) * fadeOut(0.02, 0.06, length(vec2((fract(at.x * 5.0) - 0.5) / 5.0, height - 0.06))) * step(city.x, at.x) * smoothstep(0.0, 0.3, darkFrom.y - at.x);
    return mix(walls, air, open);
  }

  vec3 sea(vec3 color) {
    float seconds = clock.x, below = at.y - city.z;
    #ifdef REFLECTIONS
    float ripple = 0.5 + 0.5 * wave(at.y * 42.0 + seconds * 1.2 + 5.0 * hash(floor(vec2(at.x * 5.0, at.y * 6.7))));
    color += vec3(0.5, 0.33, 0.13) * cityLight(at.x) * hump(at.x) * ripple * max(0.0, 1.035 * exp(-below * 2.4) - 0.035);
    #endif
    color *= 1.0 + 0.12 * wave(at.y * 5.0 + at.x + 30.0 * color.g - seconds);
    return color + clock.z * color.g * (vec3(2.2, 0.8, 0.1) / (1.0 + below * (0.3 + 0.12 * below)) + 0.8);
  }

  void main() {
    vec2 uv = paintingUv();
    vec3 color = textureLod(paint, uv, 0.0).rgb, surface = textureLod(mask, uv, 0.0).rgb;
    // Mirrored, a painting would hang its city from the sky and stand its houses on their roofs. So it fades out first.
    #ifdef SKY
    float beyond = smoothstep(0.0, 1.1, bounds.y - at.y);
    color = mix(color, 0.16 * moonlight, beyond);
    surface = mix(surface, vec3(0.0, 1.0, 0.0), beyond);
    vec3 water = sky(color, surface.g);
    #else
    color *= clamp(1.0 + 0.7 * (bounds.y + bounds.w - at.y), 0.0, 1.0);
    vec3 water = sea(color);
    #endif
    float day = clock.z, blackout = smoothstep(-0.8, 0.8, dot(downhill, vec3(at, 1.0)) - darkFrom.x);
    // The land is painted in its own colours. The moon drains them, and lamplight brings them back.
    vec3 night = mix(color, vec3(luminance(color)), 0.3) * moonlight;
    vec3 land = mix(night, color * vec3(1.05, 0.9, 0.8), day) * (1.0 - 0.55 * blackout);
    land = mix(land, color * 1.1, surface.g * (1.0 - blackout) * (1.0 - day));
    gl_FragColor = vec4(mix(water, land, surface.r) * vignette(), 1.0);
  }`;

/** Water over the lit land, with premultiplied alpha. */
export const TIDE_SOURCE = `
  ${PAINTING_GLSL}
  ${WAVE}
  void main() {
    vec2 uv = paintingUv();
    vec3 surface = textureLod(mask, uv, 0.0).rgb;
    float seconds = clock.x, shade = luminance(textureLod(paint, uv, 0.0).rgb) - 0.5;
    // The tide fills the hollows of the flats first, and covers the causeway last.
    float depth = clock.w - 1.05 + (0.75 - 0.6 * shade) * surface.b;
    float cover = smoothstep(-0.02, 0.02, depth) * step(0.05, surface.b) * surface.r;
    // Glints come and go in patches, and the drowned ground shows faintly through.
    float swell = wave(at.x * 3.1 + 2.0 * wave(at.y * 4.3) + seconds * 0.7) * wave(at.y * 2.7 - at.x * 1.3 - seconds * 0.4);
    float glint = smoothstep(0.55, 1.0, swell * wave(at.y * 34.0 + 2.0 * wave(at.x * 5.0) + seconds * 1.5));
    vec3 flood = vec3(0.06, 0.16, 0.22) * (0.93 + 0.12 * swell + 0.9 * glint + 1.5 * clock.z) + 0.2 * fadeOut(0.0, 0.06, depth);
    gl_FragColor = vec4(flood * vignette(), 0.55) * cover;
  }`;

import { FADE_OUT } from '../../../../render/glsl';

/** What every shader that draws the painting starts with. Everything is in paces, with y down the painting. */
export const PAINTING_GLSL = `
  precision highp float;
  varying vec2 at;
  uniform sampler2D paint, mask;
  uniform vec4 bounds;
  uniform vec4 clock; // seconds, the share of the night that has passed, daylight, tide
  ${FADE_OUT}

  float luminance(vec3 color) {
    return dot(color, vec3(0.3, 0.59, 0.11));
  }

  vec2 paintingUv() {
    vec2 uv = (at - bounds.xy) / bounds.zw;
    return vec2(uv.x, 1.0 - uv.y);
  }

  // Darkens both sides of the board, to draw the eye to the roads.
  float vignette() {
    return 1.0 - 0.5 * smoothstep(0.6, 1.2, abs(2.0 * at.x / bounds.z));
  }`;

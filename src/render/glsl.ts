/** `smoothstep` from 1 down to 0. GLSL leaves `smoothstep` undefined if its edges are given in reverse. */
export const FADE_OUT = `
  float fadeOut(float start, float end, float x) {
    return 1.0 - smoothstep(start, end, x);
  }`;

/**
 * How much of a pixel a line covers. All three are in one unit: `offset` is from the line's middle, and `pixel` is
 * the pixel's size across the line. The sum over a line's pixels is the same wherever it falls, so it does not crawl.
 */
export const LINE_COVERAGE = `
  float lineCoverage(float offset, float width, float pixel) {
    return clamp((offset + 0.5 * width) / pixel + 0.5, 0.0, 1.0) - clamp((offset - 0.5 * width) / pixel + 0.5, 0.0, 1.0);
  }`;

/** A sine made of parabolas. It is within 0.06 of one, and several times cheaper where there is no hardware for it. */
export const WAVE = `
  float wave(float radians) {
    float turn = 1.0 - 2.0 * fract(radians * 0.15915);
    return 4.0 * turn * (1.0 - abs(turn));
  }`;

/** `smoothstep` from 1 down to 0. GLSL leaves `smoothstep` undefined if its edges are given in reverse. */
export const FADE_OUT = `
  float fadeOut(float start, float end, float x) {
    return 1.0 - smoothstep(start, end, x);
  }`;

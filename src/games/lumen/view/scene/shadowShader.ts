import { WAVE } from '../../../../render/glsl';
import { SHADOW_LOOKS } from '../../rules/setup';
import { ART_GRID } from '../art/fixtureArt';
import { POSES, SHADOW_ART } from '../art/shadowArt';

const LOOKS = SHADOW_LOOKS.length;
const BOXES = SHADOW_LOOKS.map((look) => `vec4(${SHADOW_ART[look].box.join()})`);

/**
 * A shadow's feet trail into smoke, and burning eats into it. An instance's colour holds the cell of the atlas, health,
 * burn intensity and opacity. A crowd covers the screen more than once, so each quad is cut down to its art, and all
 * that can be is worked out at the corners.
 */
export const SHADOW_SHADER = {
  vertexSource: `
    attribute vec3 position;
    attribute vec4 instanceColor, world0, world1, world2, world3;
    uniform mat4 viewProjection;
    varying vec4 at; // in the sprite, from -1 to 1 with y up, and in the atlas
    varying vec4 state; // the phase of its sway, the grain that is eaten away, its opacity, how far its feet have faded
    varying vec3 rim, body;
    const vec4 BOXES[${LOOKS}] = vec4[](${BOXES.join()});
    void main() {
      float cell = floor(instanceColor.r + 0.5), row = floor((cell + 0.5) / ${LOOKS}.0), column = cell - row * ${LOOKS}.0;
      vec4 box = BOXES[int(column)] / ${ART_GRID}.0;
      vec2 inCell = mix(box.xw, box.zy, 0.5 + 0.5 * position.xy), p = vec2(2.0, -2.0) * (inCell - 0.5);
      at = vec4(p, (column + inCell.x) / ${LOOKS}.0, 1.0 - (row + inCell.y) / ${POSES}.0);
      state = vec4(p.y * 9.0 + row * 1.05, 1.2 * instanceColor.g - 0.1, instanceColor.a, 2.0 * (p.y + 1.1));
      rim = mix(vec3(0.66, 0.5, 1.0) * (0.85 + 0.3 * p.y), vec3(1.0, 0.5, 0.1), instanceColor.b);
      body = vec3(0.03, 0.015, 0.08) * (1.3 + p.y);
      gl_Position = viewProjection * (mat4(world0, world1, world2, world3) * vec4(p, 0.0, 1.0));
    }`,
  fragmentSource: `
    precision highp float;
    uniform sampler2D atlas;
    varying vec4 at, state;
    varying vec3 rim, body;
    ${WAVE}
    void main() {
      float sway = wave(state.x);
      vec4 art = texture2D(atlas, vec2(at.z + ${(0.0125 / LOOKS).toFixed(5)} * sway, at.w));
      float grain = wave(at.x * 13.0 + 2.0 * sway) * wave(at.y * 12.0 + 1.5 * wave(at.x * 7.0));
      float eaten = clamp(3.6 * (grain - state.y), 0.0, 1.0), feet = min(state.w, 1.0);
      vec3 color = art.r * mix(body, rim, eaten) + art.g * rim + art.b * vec3(0.9, 1.0, 1.0);
      gl_FragColor = vec4(color / max(art.a, 0.01), art.a * state.z * feet * feet * (3.0 - 2.0 * feet));
    }`,
};

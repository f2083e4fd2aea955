import { createCanvas, Path2D } from '@napi-rs/canvas';
import { SHADOW_LOOKS } from '../../../../src/games/lumen/rules/setup';
import { ART_GRID } from '../../../../src/games/lumen/view/art/fixtureArt';
import { paintShadow, POSES, SHADOW_ART } from '../../../../src/games/lumen/view/art/shadowArt';

Object.assign(globalThis, { Path2D });

/** The smallest box on the grid that holds all of a look's poses. */
function inkOf(look) {
  const canvas = createCanvas(ART_GRID, ART_GRID).getContext('2d');
  for (let pose = 0; pose < POSES; pose++)
    paintShadow(canvas, look, pose, { body: '#f00', rim: '#0f0', eyes: '#00f' });
  const { data } = canvas.getImageData(0, 0, ART_GRID, ART_GRID);
  const inked = [...Array(ART_GRID * ART_GRID).keys()].filter((pixel) => data[4 * pixel + 3] > 0);
  const [xs, ys] = [
    inked.map((pixel) => pixel % ART_GRID),
    inked.map((pixel) => Math.floor(pixel / ART_GRID)),
  ];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
}

test.each(SHADOW_LOOKS)(
  'the quad of a %s holds all its poses, with a unit to sway in on either side',
  (look) => {
    const [left, top, right, bottom] = inkOf(look);
    expect(SHADOW_ART[look].box).toEqual([
      Math.max(1, left - 1),
      top,
      Math.min(ART_GRID - 1, right + 1),
      bottom,
    ]);
  },
);

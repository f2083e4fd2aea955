import type { Size } from '../../../../render/rect';
import type { Point } from '../../../../sim/geometry/Route';
import { PROPS, type Prop } from './props';

// A scene is written as a sky and then its props, from the back: `dusk 44 12, keep 12 33 1.1, rock 30 14 0.5 20`.
// The sky's numbers place the light. A prop's are its x, its y, its scale and its turn in degrees. A negative scale
// mirrors it. The picture is 60 by 40, and a prop that stands near the horizon is far away.

const [WIDTH, HEIGHT, HORIZON] = [60, 40, 25];
const PIXELS = 5;

type Sky = readonly [above: string, haze: string, light: string, ground: string];
const SKIES: Readonly<Record<string, Sky>> = {
  dusk: ['#3a1a3c', '#d9663a', '#ffd9a0', '#4a2618'],
  dawn: ['#2f5686', '#e6b582', '#fff3cf', '#4c4a2a'],
  night: ['#0d1330', '#3b4f8f', '#cfe0ff', '#171c33'],
  fire: ['#1f0a0c', '#a02a14', '#ffb347', '#2e110c'],
  marsh: ['#0e2a2a', '#4f8f6a', '#e0ffc8', '#16281e'],
  storm: ['#1c1530', '#6a558f', '#e8dcff', '#241c2e'],
};

type Canvas = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

function glow(canvas: Canvas, x: number, y: number, radius: number, color: string, alpha: number): void {
  const gradient = canvas.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, color);
  gradient.addColorStop(1, `${color}00`);
  canvas.save();
  canvas.globalCompositeOperation = 'lighter';
  canvas.globalAlpha = alpha;
  canvas.fillStyle = gradient;
  canvas.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  canvas.restore();
}

function gradientOf(
  canvas: Canvas,
  line: [number, number, number, number],
  ...colors: string[]
): CanvasGradient {
  const gradient = canvas.createLinearGradient(...line);
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

/** With `ink`, the whole prop is painted in it. */
function paintProp(canvas: Canvas, { layers }: Prop, ink?: string | CanvasGradient): void {
  canvas.lineCap = canvas.lineJoin = 'round';
  for (const [path, color, width] of layers) {
    canvas.fillStyle = canvas.strokeStyle = ink ?? color;
    canvas.lineWidth = width ?? 1;
    if (width) canvas.stroke(new Path2D(path));
    else canvas.fill(new Path2D(path));
  }
}

/** A prop alone, about `size` across, round a point. */
export function paintIcon(
  canvas: Canvas,
  name: keyof typeof PROPS,
  { x, y }: Readonly<Point>,
  size: number,
): void {
  canvas.save();
  canvas.translate(x, y + 0.42 * size);
  canvas.scale(size / 24, size / 24);
  paintProp(canvas, PROPS[name]);
  canvas.restore();
}

function paintLandscape(
  canvas: Canvas,
  [above, haze, light, ground]: Sky,
  lightX: number,
  lightY: number,
): void {
  canvas.fillStyle = gradientOf(canvas, [0, 0, 0, HORIZON], above, haze);
  canvas.fillRect(0, 0, WIDTH, HEIGHT);
  glow(canvas, lightX, lightY, 24, light, 0.34);
  glow(canvas, lightX, lightY, 4.5, light, 0.8);
  // Two ranges of hills, which the light's place makes different in each picture.
  for (const [range, alpha] of ['55', 'aa'].entries()) {
    canvas.beginPath();
    canvas.moveTo(0, HEIGHT);
    for (let x = 0; x <= WIDTH; x += 3)
      canvas.lineTo(
        x,
        HORIZON -
          (3 - range * 1.6) * (1.4 + Math.sin(x / 7 + lightX + range * 2) + 0.4 * Math.sin(x / 2.3 + lightY)),
      );
    canvas.lineTo(WIDTH, HEIGHT);
    canvas.fillStyle = `${above}${alpha}`;
    canvas.fill();
  }
  canvas.fillStyle = ground;
  canvas.fillRect(0, HORIZON, WIDTH, HEIGHT);
  canvas.fillStyle = gradientOf(canvas, [0, HORIZON, 0, HEIGHT], `${haze}88`, `${haze}00`);
  canvas.fillRect(0, HORIZON, WIDTH, HEIGHT);
  glow(canvas, lightX, HORIZON + 4, 16, light, 0.16);
}

function paintPlaced(canvas: Canvas, placement: string, [, haze, light]: Sky, lightX: number): void {
  const [name = '', ...figures] = placement.split(' ');
  const [x = 0, y = 0, scale = 1, degrees = 0] = figures.map(Number);
  const prop: Prop = PROPS[name as keyof typeof PROPS];
  const size = Math.abs(scale);
  const stands = !prop.glow && y >= HORIZON && degrees === 0;
  const toLight = lightX < x ? -1 : 1;
  canvas.save();
  canvas.translate(x, y);
  if (stands) {
    canvas.save();
    canvas.transform(scale, 0, 0.8 * toLight * size, -0.22 * size, 0, 0);
    paintProp(canvas, prop, 'rgba(8, 3, 8, 0.3)');
    canvas.restore();
  }
  canvas.rotate((degrees * Math.PI) / 180);
  canvas.scale(scale, size);
  if (prop.glow) glow(canvas, 0, -8, 20, prop.glow, 0.36);
  else {
    // The same shape, shifted toward the light, shows as a bright rim.
    canvas.save();
    canvas.translate((0.45 * toLight) / scale, -0.35 / size);
    paintProp(canvas, prop, light);
    canvas.restore();
  }
  paintProp(canvas, prop);
  const lit = 9 * toLight * Math.sign(scale);
  if (!prop.glow)
    paintProp(canvas, prop, gradientOf(canvas, [lit, -18, -lit, 0], `${light}33`, '#1a0a2011', '#1a0a2088'));
  if (stands && y < HORIZON + 5) paintProp(canvas, prop, `${haze}66`);
  canvas.restore();
}

function paintPicture(scene: string): OffscreenCanvas {
  const picture = new OffscreenCanvas(WIDTH * PIXELS, HEIGHT * PIXELS);
  // This option keeps it off the graphics card, where a reset would blank it.
  const canvas = picture.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  const [setting = '', ...placements] = scene.split(', ');
  const [name = '', x = '30', y = '10'] = setting.split(' ');
  const sky = SKIES[name] as Sky;
  canvas.scale(PIXELS, PIXELS);
  paintLandscape(canvas, sky, Number(x), Number(y));
  for (const placement of placements) paintPlaced(canvas, placement, sky, Number(x));
  const vignette = canvas.createRadialGradient(WIDTH / 2, HEIGHT / 2, 18, WIDTH / 2, HEIGHT / 2, 40);
  vignette.addColorStop(0, '#0a040800');
  vignette.addColorStop(1, '#0a0408aa');
  canvas.fillStyle = vignette;
  canvas.fillRect(0, 0, WIDTH, HEIGHT);
  return picture;
}

/** The hand repaints on every frame that a card moves, so each scene is painted only once. */
const pictures = new Map<string, OffscreenCanvas>();

/** It fills the size from the canvas's origin, and is cropped to fit. */
export function paintScene(canvas: CanvasRenderingContext2D, scene: string, { width, height }: Size): void {
  const picture = pictures.get(scene) ?? paintPicture(scene);
  pictures.set(scene, picture);
  const scale = Math.min(picture.width / width, picture.height / height);
  const [seenWidth, seenHeight] = [width * scale, height * scale];
  const [left, top] = [(picture.width - seenWidth) / 2, (picture.height - seenHeight) * 0.6];
  canvas.imageSmoothingQuality = 'high';
  canvas.drawImage(picture, left, top, seenWidth, seenHeight, 0, 0, width, height);
}

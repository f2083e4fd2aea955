import type { Size } from '../../../../render/rect';
import type { Point } from '../../../../sim/geometry/Route';
import { Random } from '../../../../sim/state/Random';
import { DISTRICTS, type District } from '../../rules/mission/tuning';
import { DISTRICT_LOOKS } from '../missionLooks';
import { INKS } from '../theme';
import { paintLandmarks } from './landmarks';
import { fillDisc, strokeCells } from './trackPaint';

// The city map. The districts follow each other along its longer side.

/** How far across the map each mission lies. Neighbours are far apart, so that their buttons never touch. */
const ACROSS = [0.62, 0.3, 0.56, 0.8, 0.52, 0.26, 0.5, 0.76, 0.48, 0.74, 0.5, 0.24];
const BLOCK = 26;
const HEIGHTS: Record<District, readonly [number, number]> = {
  docks: [3, 11],
  market: [6, 22],
  spire: [14, 70],
};
const GROUND: Record<District, string> = { docks: '#04161f', market: '#1c0812', spire: '#0b1130' };

function isUpright({ width, height }: Size): boolean {
  return height > 0.9 * width;
}

export function missionPoint(size: Size, index: number): Point {
  const along = (index + 1) / (ACROSS.length + 1);
  const across = ACROSS[index] ?? 0.5;
  return isUpright(size)
    ? { x: size.width * (across + 0.08), y: size.height * along - 4 }
    : { x: size.width * along, y: size.height * across };
}

/** The top left corner of a district. */
export function districtPoint(size: Size, index: number): Point {
  return isUpright(size) ? { x: 0, y: (size.height * index) / 3 } : { x: (size.width * index) / 3, y: 0 };
}

function paintBlock(
  canvas: CanvasRenderingContext2D,
  { x, y }: Point,
  district: District,
  random: Random,
): void {
  const { color } = DISTRICT_LOOKS[district];
  const [least, most] = HEIGHTS[district];
  const height = least + (most - least) * random.between(0, 1) ** 2.5;
  const [width, depth] = [random.between(12, district === 'spire' ? 17 : 22), random.between(7, 12)];
  const wall = canvas.createLinearGradient(0, y - height, 0, y);
  wall.addColorStop(0, '#232752');
  wall.addColorStop(1, GROUND[district]);
  canvas.fillStyle = wall;
  canvas.fillRect(x, y - height, width, height);
  canvas.fillStyle = '#0c0d22';
  canvas.fillRect(x, y - height - depth, width, depth);
  Object.assign(canvas, { strokeStyle: color + random.pick(['44', '66', 'bb']), lineWidth: 1 });
  canvas.strokeRect(x, y - height - depth, width, depth);
  canvas.fillStyle = `${district === 'market' ? INKS.gold : color}66`;
  for (let up = 3; up < height - 2; up += 4)
    for (let along = 2; along < width - 2; along += 4)
      if (random.chance(0.3)) canvas.fillRect(x + along, y - up, 1.6, 1.6);
  if (district === 'market' && random.chance(0.45))
    for (const [radius, ink] of [
      [7, `${color}22`],
      [2, '#ffb070'],
    ] as const)
      fillDisc(canvas, { x: x - 3, y: y - 4 }, radius, ink);
  if (height > 44) {
    strokeCells(
      canvas,
      [0, 12].map((up) => ({ x: x + width / 2, y: y - height - depth / 2 - up })),
      color,
      1,
    );
    fillDisc(canvas, { x: x + width / 2, y: y - height - depth / 2 - 12 }, 1.5, INKS.red);
  }
}

function paintWater(
  canvas: CanvasRenderingContext2D,
  { x, y }: Point,
  isShore: boolean,
  random: Random,
): void {
  const { color } = DISTRICT_LOOKS.docks;
  const at = (dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });
  canvas.fillStyle = '#06283a';
  canvas.fillRect(x - 5, y - BLOCK + 4, BLOCK + 1, BLOCK + 1);
  const drift = random.between(0, 8);
  strokeCells(canvas, [at(drift, -drift - 4), at(drift + 9, -drift - 4)], `${color}33`, 1);
  if (isShore && random.chance(0.5))
    strokeCells(
      canvas,
      [at(17, 0), at(17, -20), at(22, -17), at(0, -17), at(17, -20), at(3, -17), at(3, -9)],
      '#ffa51ebb',
      1.3,
    );
}

export function paintCity(canvas: CanvasRenderingContext2D, shown: Size, missionsOpen: number): void {
  // A larger map has larger buildings, and no more of them.
  const scale = Math.max(1, Math.min(shown.width, shown.height) / 330);
  const { width, height } = { width: shown.width / scale, height: shown.height / scale };
  const size = { width, height };
  canvas.scale(scale, scale);
  const random = new Random(3, 'course');
  const upright = isUpright(size);
  canvas.beginPath();
  canvas.rect(0, 0, width, height);
  canvas.clip();
  const ground = canvas.createLinearGradient(0, 0, upright ? 0 : width, upright ? height : 0);
  DISTRICTS.forEach((district, index) =>
    [0.05, 0.28].forEach((at) => ground.addColorStop(index / 3 + at, GROUND[district])),
  );
  canvas.fillStyle = ground;
  canvas.fillRect(0, 0, width, height);
  for (let y = BLOCK - 4; y < height + 3 * BLOCK; y += BLOCK) {
    for (let x = 4; x < width; x += BLOCK) {
      const [along, across] = upright ? [y / height, 1 - x / width] : [x / width, y / height];
      const district = DISTRICTS[
        Math.min(2, Math.max(0, Math.floor(3 * along + random.between(-0.06, 0.06))))
      ] as District;
      const shore = 0.03 + 0.3 * across ** 4;
      if (along < shore)
        paintWater(canvas, { x, y }, along + BLOCK / (upright ? height : width) >= shore, random);
      else if (random.chance(0.86)) paintBlock(canvas, { x, y }, district, random);
    }
  }
  paintLandmarks(canvas, size, upright);
  const stops = ACROSS.map((_, index) => missionPoint(shown, index));
  canvas.scale(1 / scale, 1 / scale);
  strokeCells(canvas, stops, 'rgba(4, 4, 14, 0.8)', 11);
  strokeCells(canvas, stops, '#565f9c', 2.5, [2, 7]);
  for (const [color, lineWidth] of [
    [`${INKS.pink}33`, 12],
    [INKS.pink, 4],
    ['#ffe0f8', 1.2],
  ] as const)
    strokeCells(canvas, stops.slice(0, missionsOpen), color, lineWidth);
}

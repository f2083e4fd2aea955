import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { BoardSpace } from '../../../../../render/BoardSpace';
import type { Point3 } from '../../../../../render/camera/framing';
import { allCells, type Cell } from '../../../../../sim/geometry/board';
import type { Ground, Island } from '../../../rules/maze/Island';
import { noise, type Shades } from './regions';

export const HIGH_GROUND = 0.42;
export const WATER_LEVEL = -0.17;

const HEIGHTS: Partial<Record<Ground, number>> = {
  high: HIGH_GROUND,
  water: WATER_LEVEL,
  bridge: WATER_LEVEL,
  mud: -0.04,
};

/** The cliff's bands, from the top: how far down each ends, and how far it has drawn in toward the island's middle. */
const BANDS = [
  { y: -0.13, pull: 0 },
  { y: -0.48, pull: 0 },
  { y: -1.15, pull: 0.005 },
  { y: -2, pull: 0.06 },
  { y: -3.1, pull: 0.3 },
  { y: -4.4, pull: 0.9 },
];

/** A cell's corners, and the neighbour beyond the side that runs from each to the next. */
const CORNERS = [
  { x: -0.5, y: -0.5, beyond: { x: 0, y: -1 } },
  { x: 0.5, y: -0.5, beyond: { x: 1, y: 0 } },
  { x: 0.5, y: 0.5, beyond: { x: 0, y: 1 } },
  { x: -0.5, y: 0.5, beyond: { x: -1, y: 0 } },
];

/** Where things stand on a cell. A bridge's deck is level with the land. */
export function floorOf(island: Island, cell: Cell): number {
  return island.groundAt(cell) === 'high' ? HIGH_GROUND : 0;
}

/** Flat-shaded quads, gathered into one shape. */
class Quads {
  private readonly data = {
    positions: [] as number[],
    normals: [] as number[],
    colors: [] as number[],
    indices: [] as number[],
  };

  /** The corners run clockwise as seen from outside. */
  add(corners: readonly Point3[], colors: readonly Color3[]): void {
    const { positions, normals, indices } = this.data;
    const [a, b, c, d] = corners.map(({ x, y, z }) => new Vector3(x, y, z)) as [
      Vector3,
      Vector3,
      Vector3,
      Vector3,
    ];
    const normal = c.subtract(a).cross(d.subtract(b)).normalize();
    const first = positions.length / 3;
    indices.push(first, first + 2, first + 1, first, first + 3, first + 2);
    for (const [index, { x, y, z }] of corners.entries()) {
      const { r, g, b } = colors[index % colors.length] as Color3;
      positions.push(x, y, z);
      normals.push(normal.x, normal.y, normal.z);
      this.data.colors.push(r, g, b, 1);
    }
  }

  get shape(): VertexData {
    return Object.assign(new VertexData(), this.data);
  }
}

function isWater(ground: Ground): boolean {
  return ground === 'water' || ground === 'bridge';
}

function shadeOf(ground: Ground, shades: Shades): Color3 {
  if (isWater(ground)) return shades.water;
  if (ground === 'grass' || ground === 'high' || ground === 'mud') return shades[ground];
  return ground === 'rock' || ground === 'trees' || ground === 'house'
    ? shades.wild
    : shades.paving.scale(0.7);
}

/** An island's ground, its steps and its cliffs, in one shape. `lamps` warm the ground near them. */
export function terrain(island: Island, shades: Shades, lamps: readonly Point3[]): VertexData {
  const space = new BoardSpace(island);
  const quads = new Quads();

  /** Darker beside whatever rises, paler where water meets land, and warmer under a lamp. */
  function cornerColor(cell: Cell, corner: Cell): Color3 {
    const ground = island.groundAt(cell);
    const around = CORNERS.map(({ x, y }) => island.groundAt({ x: corner.x + x, y: corner.y + y }));
    const count = (test: (other: Ground) => boolean): number => around.filter(test).length;
    const chequer = ground === 'grass' || ground === 'high' ? 0.09 * ((cell.x + cell.y) % 2) : 0;
    const crease =
      ground === 'high' ? 0 : 0.1 * count((other) => ['high', 'rock', 'trees', 'house'].includes(other));
    const base = shadeOf(ground, shades).scale(0.9 + chequer + 0.12 * noise(corner.x, corner.y) - crease);
    const shore = isWater(ground) ? 0.2 * count((other) => !isWater(other) && other !== 'sky') : 0;
    const { x, z } = space.at(corner, 0);
    const glow = lamps.reduce(
      (sum, lamp) => sum + Math.max(0, 1 - Math.hypot(lamp.x - x, lamp.z - z) / 2.1) ** 2,
      0,
    );
    return Color3.Lerp(base, shades.foam, shore).add(shades.lamp.scale(0.42 * Math.min(1, glow)));
  }

  function cliffPoint(corner: Cell, band: number): Point3 {
    const { y, pull } = BANDS[band] as (typeof BANDS)[number];
    const { x, z } = space.at(corner, 0);
    const jitter = (purpose: number): number =>
      Math.min(band, 3) * 0.15 * (noise(corner.x, corner.y, 10 * band + purpose) - 0.5);
    return { x: x * (1 - pull) + jitter(1), y: y + 1.3 * jitter(2), z: z * (1 - pull) + jitter(3) };
  }

  function addCliff(from: Cell, to: Cell, ground: Ground, top: number): void {
    let above: [Point3, Point3] = [space.at(from, top), space.at(to, top)];
    for (let band = Number(isWater(ground)); band < BANDS.length; band++) {
      const below: [Point3, Point3] = [cliffPoint(from, band), cliffPoint(to, band)];
      const tone = 0.85 + 0.3 * noise(from.x, from.y, band);
      const stone = band === 0 ? shadeOf(ground, shades) : band === 1 ? shades.soil : shades.cliff;
      const colorAt = (depth: number): Color3 =>
        isWater(ground) && band < 4
          ? Color3.Lerp(shades.foam, shades.water, depth / 3).scale(tone * (1.6 - 0.25 * depth))
          : stone.scale(tone * (1.45 - 0.2 * depth));
      const [upper, lower] = [colorAt(Math.max(0, band - 1)), colorAt(band)];
      quads.add([above[1], above[0], below[0], below[1]], [upper, upper, lower, lower]);
      above = below;
    }
  }

  for (const cell of allCells(island)) {
    const ground = island.groundAt(cell);
    if (ground === 'sky') continue;
    const top = HEIGHTS[ground] ?? 0;
    const corners = CORNERS.map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y }));
    quads.add(
      corners.map((corner) => space.at(corner, top)),
      corners.map((corner) => cornerColor(cell, corner)),
    );
    for (const [index, { beyond }] of CORNERS.entries()) {
      const [from, to] = [corners[index], corners[(index + 1) % 4]] as [Cell, Cell];
      const other = island.groundAt({ x: cell.x + beyond.x, y: cell.y + beyond.y });
      const foot = other === 'sky' ? Math.min(0, top) : (HEIGHTS[other] ?? 0);
      const step = (upper: number, lower: number, color: Color3): void =>
        quads.add(
          [space.at(to, upper), space.at(from, upper), space.at(from, lower), space.at(to, lower)],
          [color, color, color.scale(0.7), color.scale(0.7)],
        );
      const lip = Math.max(foot, top - 0.08);
      if (foot < top) step(top, lip, shadeOf(ground, shades).scale(1.1));
      if (foot < lip) step(lip, foot, ground === 'high' ? shades.rock.scale(1.2) : shades.soil);
      if (other === 'sky') addCliff(from, to, ground, foot);
    }
  }
  return quads.shape;
}

import { Color3 } from '@babylonjs/core/Maths/math.color';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.pure';
import type { GroundMesh } from '@babylonjs/core/Meshes/groundMesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Scene } from '@babylonjs/core/scene';
import type { Daylight } from '../../../../render/daylight';
import { litMaterial } from '../../../../render/materials';
import { PaintedTexture } from '../../../../render/PaintedTexture';
import { around, ball, box, join, put, rod, stretch } from '../../../../render/shapes';
import { Random } from '../../../../sim/state/Random';
import { PALETTE } from './palette';

/** The land is made for an arena of this radius, and scaled to any other. */
export const LAND_RADIUS = 7.5;
export const BRAZIERS = Array.from({ length: 8 }, (_, index) => {
  const angle = ((index + 0.5) * Math.PI) / 4;
  return { x: 8.2 * Math.sin(angle), y: 1, z: 8.2 * Math.cos(angle) };
});
const PAINTED = { cells: 36, pixels: 2048 };
const GROUND_CELLS = 120;

/** The colours of one arena. */
export interface Terrain {
  /** The ground, from the middle outward. */
  readonly soil: readonly [string, string, string, string];
  readonly grass: string;
  /** Where the flagstones' hue and saturation begin. */
  readonly flags: readonly [hue: number, saturation: number];
  /** What the far ground and the trees fade into. */
  readonly dark: string;
  readonly ruin: string;
  readonly trees: readonly [string, string];
  readonly daylight: Daylight;
}

/** A low red sun, and a violet sky for the shade. */
export const ASHES: Terrain = {
  soil: ['#7a4c33', '#6b3f2c', '#4d3524', '#3d2a20'],
  grass: 'rgba(170, 130, 50, 0.22)',
  flags: [20, 26],
  dark: '#1d0d10',
  ruin: '#6f5550',
  trees: ['#8a3d1c', '#4d3322'],
  daylight: {
    sky: { above: '#e2c2d4', below: '#8a4526', intensity: 0.66 },
    sun: { direction: [0.78, -0.55, 0.3], color: '#ffb877', intensity: 0.9 },
    shadowBox: 28,
  },
};

/** It leaves the canvas in cells from the keep, with y down. `paintMarks` may add to it before its edges are darkened. */
export function paintGround(
  canvas: CanvasRenderingContext2D,
  terrain: Terrain,
  paintMarks?: () => void,
): void {
  const { soil, flags, dark } = terrain;
  const random = new Random(3, 'course');
  const { cells, pixels } = PAINTED;
  canvas.translate(pixels / 2, pixels / 2);
  canvas.scale(pixels / cells, pixels / cells);
  function wash(...stops: [radius: number, color: string][]): void {
    const gradient = canvas.createRadialGradient(0, 0, 0, 0, 0, cells / 2);
    for (const [radius, color] of stops) gradient.addColorStop(radius / (cells / 2), color);
    canvas.fillStyle = gradient;
    canvas.fillRect(-cells / 2, -cells / 2, cells, cells);
  }
  wash([0, soil[0]], [7, soil[1]], [8.2, soil[2]], [12, soil[3]]);
  for (let clod = 0; clod < 5000; clod++) {
    const [angle, radius] = [random.between(0, 7), 16 * Math.sqrt(random.between(0, 1))];
    const grass = radius > random.between(6.5, 9);
    canvas.fillStyle =
      clod % 2 ? 'rgba(30, 12, 8, 0.13)' : grass ? terrain.grass : 'rgba(255, 200, 140, 0.07)';
    canvas.beginPath();
    canvas.ellipse(
      radius * Math.cos(angle),
      radius * Math.sin(angle),
      grass ? 0.04 : random.between(0.05, 0.45),
      random.between(0.05, 0.22),
      random.between(-0.5, 0.5),
      0,
      7,
    );
    canvas.fill();
  }
  // Rings of flagstones, more of them missing toward the edge, and a kerb round the arena.
  for (const radius of [1.25, 1.8, 2.35, 2.9, 3.45, 4, 4.55, 5.1, 5.65, 6.2, 7.6]) {
    const stones = Math.round(radius * 8.5);
    for (let index = 0; index < stones; index++) {
      if (radius < 7 && random.chance((radius - 2.6) / 4)) continue;
      const from = (2 * Math.PI * index) / stones + radius;
      canvas.beginPath();
      canvas.arc(0, 0, radius, from, from + (2 * Math.PI) / stones - 0.06 / radius);
      canvas.lineWidth = radius < 7 ? 0.49 : 0.3;
      canvas.strokeStyle = `hsl(${flags[0] + random.between(0, 10)} ${flags[1] + random.between(0, 10)}% ${random.between(46, 53) - radius * 2.6}%)`;
      canvas.stroke();
    }
  }
  paintMarks?.();
  wash(
    [1, 'rgba(255, 170, 70, 0.22)'],
    [6, 'rgba(255, 130, 50, 0.04)'],
    [8.5, `${dark}1f`],
    [12, `${dark}99`],
    [17, dark],
  );
}

export function addGround(
  scene: Scene,
  paint: (canvas: CanvasRenderingContext2D) => void,
): { ground: GroundMesh; texture: PaintedTexture } {
  const { cells, pixels } = PAINTED;
  const texture = new PaintedTexture('courtyard', { width: pixels, height: pixels }, scene, paint);
  const ground = CreateGround('ground', { width: GROUND_CELLS, height: GROUND_CELLS }, scene);
  ground.material = litMaterial('earth', scene, { gloss: 0 }).paintWith(texture, GROUND_CELLS / cells);
  ground.receiveShadows = true;
  return { ground, texture };
}

export function fir(color: Color3): VertexData {
  const boughs = [0, 1, 2].map((tier) =>
    put(rod([0.95 - tier * 0.24, 0], 1.2, color), [0, 0.4 + tier * 0.6, 0], tier),
  );
  return join([rod([0.16, 0.12], 0.5, PALETTE.bark, 1, 1), ...boughs]);
}

/** The ruined outer wall and the forest. Both are outside the arena, and kept low on the camera's side. */
export function ruins(terrain: Terrain, tree = fir): VertexData[] {
  const random = new Random(5, 'course');
  const { bark, oldStone } = PALETTE;
  const ruin = Color3.FromHexString(terrain.ruin);
  const wall = around(44, (index) => {
    const height = index % 11 < 3 ? 0.12 : random.between(0.25, Math.abs(index - 22) < 9 ? 0.45 : 1.4);
    return put(
      box([1.2, height, 0.55], ruin.scale(random.between(0.85, 1.15)), 1, 0.05),
      [0, height / 2, 9],
      random.between(-0.08, 0.08),
    );
  });
  const rubble = around(50, () =>
    put(
      stretch(ball(random.between(0.1, 0.32), ruin, 1), [1.3, 0.8, 1]),
      [0, 0.04, random.between(8.2, 11.5)],
      random.between(0, 3),
    ),
  );
  const wood = around(110, (index): VertexData => {
    const distance = random.between(11, 16);
    const size = random.between(0.7, 1.15) * (Math.abs(index - 55) < 22 ? 0.6 : 1);
    const color = Color3.Lerp(
      Color3.FromHexString(terrain.trees[random.chance(0.3) ? 0 : 1]),
      Color3.FromHexString(terrain.dark),
      (distance - 11) / 7.5,
    );
    return put(stretch(tree(color), [size, size, size]), [0, 0, distance]);
  });
  const braziers = BRAZIERS.flatMap(({ x, z }) => [
    put(rod([0.2, 0.1], 0.65, oldStone, 1, 1), [x, 0, z]),
    put(rod([0.12, 0.32], 0.22, bark), [x, 0.65, z]),
  ]);
  return [...wall, ...rubble, ...wood, ...braziers];
}

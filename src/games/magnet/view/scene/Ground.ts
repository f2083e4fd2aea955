import type { Material } from '@babylonjs/core/Materials/material';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.pure';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Scene } from '@babylonjs/core/scene';
import type { Point3 } from '../../../../render/camera/framing';
import { unlitMaterial } from '../../../../render/materials';
import { PaintedTexture } from '../../../../render/PaintedTexture';
import { assemble, ball, put, reshape, softDisc, stroke, sweep, type Ring } from '../../../../render/shapes';
import { Random } from '../../../../sim/state/Random';
import { beside, type CourseSpace } from './CourseSpace';
import { loft, mirrored } from './loft';
import { PALETTE } from './palette';
import { LEG_OFFSET, trestleSpots } from './railKit';

/** How far a shadow falls for each unit of height. */
export const SHADOW_FALL = { x: -0.46, z: -0.3 };
const SIZE = 400;
const TILE = { pixels: 512, cells: 4.5 };

function paintSand(scene: Scene): PaintedTexture {
  const { pixels } = TILE;
  const texture = new PaintedTexture('sand', { width: pixels, height: pixels }, scene, (canvas) => {
    const random = new Random(1, 'course');
    canvas.fillStyle = '#ffcfa3';
    canvas.fillRect(0, 0, pixels, pixels);
    for (let grain = 0; grain < 5000; grain++) {
      canvas.fillStyle = grain % 2 ? 'rgba(255, 244, 226, 0.4)' : 'rgba(222, 146, 96, 0.2)';
      const [x, y, size] = [random.between(0, pixels), random.between(0, pixels), random.between(0.9, 2.3)];
      canvas.fillRect(x, y, size, size);
    }
  });
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = 1;
  return texture;
}

export function fall({ x, y, z }: Point3, way = SHADOW_FALL): Point3 {
  return { x: x + y * way.x, y: 0.01, z: z + y * way.z };
}

export function blot(at: Point3, radius: number, strength: number, { r, g, b } = PALETTE.shadow): VertexData {
  const { x, y, z } = fall(at);
  const disc = softDisc().transform(Matrix.Scaling(radius, 1, radius));
  disc.colors = Array.from(
    disc.colors ?? [],
    (value, index) => value * ([r, g, b, strength][index % 4] ?? 1),
  );
  return put(disc, [x, y, z]);
}

/**
 * The rail's soft shadow, built once as geometry so that it shows at every quality. It moves away from the
 * rail with height.
 */
function railShadow(space: CourseSpace): VertexData[] {
  const { shadow } = PALETTE;
  const { length } = space.rail;
  const half: Ring[] = [
    [0.5, 0, shadow, 0],
    [0.42, 0, shadow, 0.12],
    [0.3, 0, shadow, 0.3],
    [0, 0, shadow, 0.34],
  ];
  const steps = Math.ceil(length * 8);
  const sections = Array.from({ length: steps + 1 }, (_, step) => {
    const spot = space.spotAt((length * step) / steps);
    return { ...fall(spot), yaw: spot.yaw };
  });
  const caps = [0, length].map((distance, end) => {
    const spot = space.spotAt(distance);
    return loft(
      half,
      Array.from({ length: 9 }, (_, step) => ({ ...fall(spot), yaw: spot.yaw + Math.PI * (step / 8 + end) })),
    );
  });
  const legs = trestleSpots(space).flatMap((spot) =>
    [-LEG_OFFSET, LEG_OFFSET].map((right) => {
      const [x, y, z] = beside(spot, right);
      const middle = fall({ x, y: y / 2, z });
      const leg = stroke(y * Math.hypot(SHADOW_FALL.x, SHADOW_FALL.z), 0.17, shadow, 0.16);
      return put(leg, [middle.x, middle.y, middle.z], Math.atan2(-SHADOW_FALL.z, SHADOW_FALL.x));
    }),
  );
  return [loft(mirrored(half), sections), ...caps, ...legs];
}

/** Raked lines in the sand around the rail, which give even the shortest level a frame. */
function furrows({ bounds }: CourseSpace): VertexData[] {
  const { cream, shadow } = PALETTE;
  return [0, 1, 2, 3].map((furrow) => {
    const [radius, strength] = [1.25 + furrow * 0.36, 1 - furrow / 4.5];
    const outline: Ring[] = [
      [radius + 0.16, 0.005, cream, 0],
      [radius + 0.05, 0.005, cream, 0.5 * strength],
      [radius, 0.005, shadow, 0.17 * strength],
      [radius - 0.14, 0.005, shadow, 0],
    ];
    return sweep(outline, { steps: 8, halfX: bounds.width / 2, halfZ: bounds.height / 2, smooth: true });
  });
}

/** A wooden toy block: a cube, a cylinder or a cone. */
function toyBlock(size: number, variety: number): VertexData {
  const color = PALETTE.blocks[Math.floor(variety / 3) % PALETTE.blocks.length] ?? PALETTE.cream;
  const half = variety % 3 === 0 ? size * 0.6 : 0;
  const radius = size * 0.8 - half;
  const height = size * 1.3;
  const top: Ring[] =
    variety % 3 === 2
      ? [
          [radius, 0.1, color],
          [0.05, height * 1.4, color],
          [0, height * 1.45, color],
        ]
      : [
          [radius, height - 0.07, color],
          [radius - 0.07, height, color],
          [0, height, color],
        ];
  return sweep([[radius, 0, color.scale(0.88)], ...top], { halfX: half, halfZ: half });
}

/** Small groups of pebbles, some around a toy block, away from the rail. The layout is seeded by the level number. */
function scatterPebbles(space: CourseSpace): (Point3 & { radius: number })[] {
  const random = new Random(space.level.number, 'course');
  const track = space.rail.pieces.map(({ middle }) => space.spotAt(middle));
  return Array.from({ length: 44 }, (_, group) => {
    // A third of the groups are placed close in, so that a short level is not surrounded by bare sand.
    const reach = group % 3 ? 16 : 9;
    return { x: random.between(-reach, reach), z: random.between(-reach, reach) * 0.8 };
  })
    .filter((group) => track.every(({ x, z }) => Math.hypot(x - group.x, z - group.z) > 2.9))
    .flatMap(({ x, z }) =>
      [0.5, 0.14, 0.09].slice(random.integer(0, 1)).map((size, index) => {
        const [radius, angle] = [size * random.between(0.8, 1.25), index * 2.1 + x];
        return { x: x + Math.cos(angle) * 0.5, y: radius * 0.4, z: z + Math.sin(angle) * 0.5, radius };
      }),
    );
}

/** The sand, and what lies on it. */
export class Ground {
  private readonly shadows: Mesh;
  private readonly pebbles: Mesh;

  constructor(scene: Scene, stone: Material, glass: Material) {
    const sand = unlitMaterial('sand', scene, 'solid').paintWith(paintSand(scene), SIZE / TILE.cells);
    const ground = CreateGround('ground', { width: SIZE, height: SIZE }, scene);
    ground.material = sand;
    ground.isPickable = false;
    this.pebbles = assemble('pebbles and blocks', stone);
    this.shadows = assemble('ground shadows', glass);
    this.shadows.alphaIndex = 0;
  }

  show(space: CourseSpace): void {
    const { stones, cream } = PALETTE;
    const pebbles = scatterPebbles(space);
    reshape(
      this.pebbles,
      pebbles.map(({ x, y, z, radius }, index) => {
        if (radius > 0.3) return put(toyBlock(radius, index), [x, 0, z], index);
        const pebble = ball(radius, stones[index % stones.length] ?? cream, 3).transform(
          Matrix.Scaling(1.15, 0.7, 0.9),
        );
        return put(pebble, [x, y, z], index);
      }),
    );
    const blots = pebbles.map((pebble) => blot({ ...pebble, y: pebble.radius }, pebble.radius * 2.1, 0.5));
    reshape(this.shadows, [...furrows(space), ...railShadow(space), ...blots]);
  }
}

import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from '../../../../../render/camera/framing';
import { ball, box, put, ring, stretch, stroke, sweep, type Ring } from '../../../../../render/shapes';
import { Random } from '../../../../../sim/state/Random';
import type { WorldId } from '../../../rules/puzzle/setup';
import { blot, fall } from '../../scene/Ground';
import { loft, mirrored } from '../../scene/loft';
import { PALETTE } from '../../scene/palette';
import { WORLD_LOOKS } from '../looks';
import { hex } from './colors';
import {
  bottle,
  bush,
  flower,
  flowerpot,
  foam,
  nut,
  paintTin,
  pencil,
  screw,
  soap,
  spanner,
  toadstool,
  tuft,
  type Prop,
} from './props';
import type { Space } from './Space';

/** A world's setting round one course. */
export interface Scenery {
  /** It is flat, and needs no light. */
  readonly ground: VertexData[];
  readonly solid: VertexData[];
  /** Shadows and ripples on the ground. */
  readonly glass: VertexData[];
  /** Where the world's moving toys go. */
  readonly toys: Point3[];
}

interface Half {
  readonly halfX: number;
  readonly halfZ: number;
}

/** Toward the camera, whichever way the course is turned, so that no rail hides its own shadow. */
export const SHADOW_FALL = { x: 0.34, z: -0.34 };

const { white, cream } = PALETTE;
/** The ground goes on this far from the middle, which is well into the haze. */
const REACH = 60;

function patch(x: number, z: number, width: number, depth: number, color: Color3, y = 0): VertexData {
  const outline: Ring[] = [
    [0.001, 0, color],
    [0, 0, color],
  ];
  return put(sweep(outline, { steps: 1, halfX: width / 2, halfZ: depth / 2 }), [x, y, z]);
}

function bands(width: number, make: (at: number, index: number) => VertexData | VertexData[]): VertexData[] {
  return Array.from({ length: Math.ceil((2 * REACH) / width) }, (_, index) =>
    make(index * width - REACH, index),
  ).flat();
}

/** A mown lawn inside a picket fence. */
function lawn({ halfX, halfZ }: Half): Pick<Scenery, 'ground' | 'solid'> {
  const grass = hex(WORLD_LOOKS.garden.ground);
  const [fenceX, fenceZ] = [halfX + 3.6, halfZ + 3.6];
  const pickets = (
    half: number,
    place: (along: number) => [number, number, number],
    yaw: number,
  ): VertexData[] => [
    ...Array.from({ length: Math.floor(half / 0.35) }, (_, index) =>
      put(box([0.42, 1.5, 0.1], white, 1, 0.04), place(index * 0.7 - half), yaw),
    ),
    put(box([2 * half, 0.16, 0.16], cream), place(0), yaw),
  ];
  return {
    ground: bands(1.5, (at, index) =>
      put(patch(at, 0, 1.5, 2 * REACH, grass.scale(index % 2 ? 1 : 0.94)), [0, 0, 0], 0.6),
    ),
    solid: [
      ...pickets(fenceX, (x) => [x, 0.75, fenceZ], 0),
      ...pickets(fenceZ, (z) => [-fenceX, 0.75, z], Math.PI / 2),
    ],
  };
}

/** A tub of water on a tiled floor. */
function tub({ halfX, halfZ }: Half): Pick<Scenery, 'ground' | 'solid'> {
  const water = hex(WORLD_LOOKS.bath.ground);
  const shape = { steps: 6, halfX: halfX - 0.4, halfZ: halfZ - 0.4, smooth: true };
  const enamel: Ring[] = [
    [3.05, -0.3, hex('#d9c9d6')],
    [3.1, 0.36, white],
    [2.9, 0.52, white],
    [2.55, 0.52, white],
    [2.35, 0.34, white],
    [2.25, 0, hex('#c5e6f2')],
  ];
  const pool: Ring[] = [
    [2.4, 0.02, Color3.Lerp(water, white, 0.5)],
    [1.7, 0.02, water],
    [0, 0.02, Color3.Lerp(water, hex('#4fb9e8'), 0.45)],
  ];
  const grout = hex('#fff4ee');
  return {
    ground: [
      patch(0, 0, 2 * REACH, 2 * REACH, hex('#ffc2b4'), -0.3),
      ...bands(2, (at) => [
        patch(at, 0, 0.12, 2 * REACH, grout, -0.2),
        patch(0, at, 2 * REACH, 0.12, grout, -0.2),
      ]),
      sweep(pool, shape),
    ],
    solid: [sweep(enamel, shape)],
  };
}

/** Planks, with a sheet of squared paper under the course. */
function bench({ halfX, halfZ }: Half, random: Random): Pick<Scenery, 'ground' | 'solid'> {
  const wood = hex(WORLD_LOOKS.works.ground);
  const [width, depth] = [2 * halfX + 2.6, 2 * halfZ + 2.6];
  const rule = hex('#d5e2ee');
  const grain = Array.from({ length: 160 }, () =>
    put(
      stroke(random.between(1.5, 5), 0.05, wood.scale(0.86)),
      [random.between(-18, 18), -0.02, random.between(-18, 18)],
      Math.PI / 2,
    ),
  );
  const lines = (length: number, make: (at: number) => VertexData): VertexData[] =>
    Array.from({ length: Math.floor(length) }, (_, index) => make(index + 0.8 - length / 2));
  return {
    ground: [
      patch(0, 0, 2 * REACH, 2 * REACH, wood.scale(0.55), -0.06),
      ...bands(2.6, (at) => patch(at, 0, 2.52, 2 * REACH, wood.scale(random.between(0.93, 1.04)), -0.04)),
      ...grain,
      patch(-0.08, -0.06, width, depth, wood.scale(0.75), -0.01),
      patch(0, 0, width, depth, hex('#fff8e8'), 0.005),
      ...lines(width, (x) => patch(x, 0, 0.04, depth, rule, 0.015)),
      ...lines(depth, (z) => patch(0, z, width, 0.04, rule, 0.015)),
    ],
    solid: [-1, 1].flatMap((x) =>
      [-1, 1].map((z) => put(ball(0.18, PALETTE.red, 3), [x * (width / 2 - 0.4), 0, z * (depth / 2 - 0.4)])),
    ),
  };
}

/** `near` props are low, and the first is plain enough to stand between the rails. `far` ones stand at least `margin` outside the course. */
const SETTINGS: Record<
  WorldId,
  { floor: typeof bench; near: Prop[]; far: Prop[]; margin: number; nearCount: number }
> = {
  garden: {
    floor: lawn,
    near: [tuft, flower, tuft, toadstool, flower],
    far: [bush, flowerpot, bush, toadstool],
    margin: 2,
    nearCount: 26,
  },
  bath: { floor: tub, near: [foam, foam, foam, soap], far: [bottle, soap], margin: 3.8, nearCount: 14 },
  works: {
    floor: bench,
    near: [screw, nut, nut],
    far: [paintTin, pencil, spanner, pencil],
    margin: 2.6,
    nearCount: 12,
  },
};

/** It moves away from the rail with height, which is the plainest cue to how high the rail is. */
function railShadow(space: Space, color: Color3): VertexData[] {
  const half: Ring[] = [
    [0.5, 0, color, 0],
    [0.32, 0, color, 0.24],
    [0, 0, color, 0.27],
  ];
  return space.course.nodes
    .filter(({ piece }) => piece?.kind !== 'gap')
    .flatMap(({ tracks, ports }) =>
      ports.length > 2 ? tracks.filter(({ turn }) => turn !== 0).slice(0, 2) : tracks,
    )
    .map((track) => {
      const steps = track.turn === 0 ? 1 : 4;
      const sections = Array.from({ length: steps + 1 }, (_, step) => {
        const spot = space.spotOn(track, (track.length * step) / steps);
        return { ...fall(spot, SHADOW_FALL), y: 0.03, yaw: spot.yaw };
      });
      return loft(mirrored(half), sections);
    });
}

/** The same for the same course. */
export function sceneryFor(space: Space, world: WorldId): Scenery {
  const { floor, near, far, margin, nearCount } = SETTINGS[world];
  const { nodes, machines } = space.course;
  const random = new Random(nodes.length, 'course');
  const half = { halfX: space.bounds.width / 2, halfZ: space.bounds.height / 2 };
  const shadow = hex(WORLD_LOOKS[world].shadow);
  const taken = [...nodes, ...machines].map((place) => space.at(place));
  const scenery: Scenery = { ...floor(half, random), glass: railShadow(space, shadow), toys: [] };

  /** Up to `count` places that are between `from` and `to` outside the course, and `room` from all else. */
  function findPlaces(count: number, from: number, to: number, room: number): Point3[] {
    const places: Point3[] = [];
    for (let tries = 0; tries < 20 * count && places.length < count; tries++) {
      const [x, z] = [random.between(-1, 1) * (half.halfX + to), random.between(-1, 1) * (half.halfZ + to)];
      const outside = Math.max(Math.abs(x) - half.halfX, Math.abs(z) - half.halfZ);
      if (outside < from || taken.some((other) => Math.hypot(other.x - x, other.z - z) < room)) continue;
      places.push({ x, y: 0, z });
      taken.push({ x, y: 0, z });
    }
    return places;
  }
  function scatter(props: readonly Prop[], places: readonly Point3[], size: number): void {
    for (const [index, { x, z }] of places.entries()) {
      const [scale, yaw] = [size * random.between(0.85, 1.15), random.between(0, 2 * Math.PI)];
      const parts = props[index % props.length]?.(random) ?? [];
      scenery.solid.push(...parts.map((part) => put(stretch(part, [scale, scale, scale]), [x, 0, z], yaw)));
      scenery.glass.push(
        put(blot(fall({ x, y: 0.4 * scale, z }, SHADOW_FALL), 0.6 * scale, 0.3, shadow), [0, 0.02, 0]),
      );
    }
  }
  scenery.toys.push(...findPlaces(4, 0.9, 1.4, 1.3));
  scatter(far, findPlaces(14, margin, margin + 4, 2.4), 1.7);
  scatter(near.slice(0, 1), findPlaces(5, -9, 0, 1.3), 0.8);
  scatter(near, findPlaces(nearCount, 0.8, world === 'garden' ? 5 : 1.4, 1.1), 0.95);
  if (world === 'bath')
    for (const { x, z } of findPlaces(12, -9, 1, 0.8))
      scenery.glass.push(put(stretch(ring(4, 0.08, 0), [0.5, 1, 0.5]), [x, 0.03, z]));
  return scenery;
}

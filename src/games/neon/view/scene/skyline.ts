import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Point3 } from '../../../../render/camera/framing';
import { clamp } from '../../../../render/motion';
import { allCells, sameCell, type Cell } from '../../../../sim/geometry/board';
import { Random } from '../../../../sim/state/Random';
import { gatesOf, roadsOf, type Track } from '../../rules/track';
import type { Scenery } from './districts';

export interface Block {
  readonly x: number;
  readonly z: number;
  readonly width: number;
  readonly top: number;
  /** From 0 to 1, for choosing its colour. */
  readonly variety: number;
}

/** Half the width and half the depth of the roof, which lies at y = 0. */
export interface Roof {
  readonly halfX: number;
  readonly halfZ: number;
}

const PITCH = 4;
const REACH = 34;

/** One building for each cell of the street grid. Those beside the roof are the lowest. */
export function planCity({ halfX, halfZ }: Roof, { widths, lowest, climb, groundY }: Scenery): Block[] {
  const random = new Random(7, 'course');
  const blocks: Block[] = [];
  for (let x = -REACH; x <= REACH; x += PITCH) {
    for (let z = -REACH; z <= REACH; z += PITCH) {
      const width = random.between(...widths);
      const gap = Math.max(Math.abs(x) - halfX, Math.abs(z) - halfZ) - width / 2;
      const block = {
        x,
        z,
        width,
        top: random.between(lowest, Math.min(5, gap * climb - 0.5)),
        variety: random.between(0, 1),
      };
      if (gap > 0.5 && block.top > groundY + 0.3 && Math.hypot(x, z) < REACH + 2) blocks.push(block);
    }
  }
  return blocks;
}

/**
 * The greatest height at which a block does not hide any of the roof from `eye`. A sight line descends
 * linearly from the eye, so the lowest one over the block ends at the nearest part of the roof behind it.
 */
export function clearTop({ x, z, width, top }: Block, { halfX, halfZ }: Roof, eye: Point3): number {
  // For one axis, the range of fractions along a roof-to-eye line for which the line can be over the block.
  const span = (at: number, half: number, eyeAt: number): [number, number] => {
    let [from, to] = [0, 1];
    for (const side of [-1, 1]) {
      // Over the block means: half + share × (side × eyeAt − half) ≥ side × at − width / 2.
      const [slope, need] = [side * eyeAt - half, side * at - width / 2 - half];
      if (slope > 0) from = Math.max(from, need / slope);
      else if (need > 0) to = -1;
      else if (slope < 0) to = Math.min(to, need / slope);
    }
    return [from, to];
  };
  const [[fromX, toX], [fromZ, toZ]] = [span(x, halfX, eye.x), span(z, halfZ, eye.z)];
  const from = Math.max(fromX, fromZ);
  const inTheWay = eye.y * from;
  // The further the sight lines miss the block, the taller it may be, so that it sinks smoothly as the camera orbits.
  return Math.min(top, inTheWay + 40 * clamp(from - Math.min(toX, toZ), 0, 1));
}

/** Machinery on some cells of an original track that have no road or plot. It is low enough not to hide neighbouring cells. */
export function planPlant(track: Track, space: BoardSpace): Point3[] {
  // Where plots are few, there are fewer boxes to mistake for them.
  const share = track.plots.length < 20 ? 1 : 3;
  const taken = [...roadsOf(track).flat(), ...track.plots];
  return allCells(track)
    .filter(
      (cell) =>
        (cell.x * 5 + cell.y * 3 + cell.x * cell.y) % 7 < share &&
        !taken.some((other) => sameCell(cell, other)),
    )
    .map((cell) => space.at(cell, 0.1 + 0.05 * ((cell.x + 2 * cell.y) % 3)));
}

/** The cells of a mission's roof that take a prop. They are fewer beside a road, and none is beside a plot or a gate. */
export function planProps(track: Track): Cell[] {
  const [road, keptClear] = [roadsOf(track).flat(), [...track.plots, ...gatesOf(track)]];
  return allCells(track).filter(({ x, y }) => {
    const stepsTo = (cells: readonly Cell[]): number =>
      Math.min(...cells.map((other) => Math.abs(other.x - x) + Math.abs(other.y - y)));
    return stepsTo(keptClear) > 1 && (x * 5 + y * 3 + x * y) % 7 < Math.min(3, stepsTo(road));
  });
}

/** Neon pillars on the ledge at each corner of the roof, where perspective keeps them from covering any cell. */
export function planPillars({ halfX, halfZ }: Roof): { x: number; z: number; height: number }[] {
  return [-1, 1].flatMap((across) =>
    [-1, 1].flatMap((down) =>
      [
        [0, 0, down > 0 ? 1.5 : 0.8],
        [0.42, 0, 0.45],
        [0, 0.42, 0.3],
      ].map(([inX = 0, inZ = 0, height = 0]) => ({
        x: across * (halfX - 0.2 - inX),
        z: down * (halfZ - 0.2 - inZ),
        height,
      })),
    ),
  );
}

/** Two strings that sag along the roof's longer sides, just outside it. */
export function planLanterns({ halfX, halfZ }: Roof): Point3[] {
  const count = Math.round(2 * halfX) + 2;
  return [-1, 1].flatMap((side) =>
    Array.from({ length: count }, (_, index) => {
      const sag = Math.abs(Math.sin((index * Math.PI) / 5));
      return {
        x: (halfX + 0.5) * ((2 * index) / (count - 1) - 1),
        y: 0.2 - 0.4 * sag,
        z: side * (halfZ + 0.35 + 0.3 * sag),
      };
    }),
  );
}

export interface Girder {
  readonly at: Point3;
  readonly size: readonly [x: number, y: number, z: number];
}

/** A crane off each side of the roof, with its jib alongside, too low to hide any of it. */
export function planCranes({ halfX, halfZ }: Roof, groundY: number): Girder[] {
  const places = [-1, 1].flatMap((side) => [
    { x: side * (halfX + 1.1), z: -side * 2, alongX: false },
    { x: side * 3.5, z: side * (halfZ + 1), alongX: true },
  ]);
  return places.flatMap(({ x, z, alongX }) => {
    const girder = (along: number, y: number, length: number, height: number, width: number): Girder =>
      alongX
        ? { at: { x: x + along, y, z }, size: [length, height, width] }
        : { at: { x, y, z: z + along }, size: [width, height, length] };
    return [
      girder(0, groundY / 2, 0.4, -groundY, 0.4),
      ...[-1, 0, 1, 2, 3, 4, 5].map((bay) => girder(0.55 * bay, -0.15, 0.55, 0.24, 0.3)),
      girder(-1, -0.25, 0.6, 0.6, 0.6),
      girder(2.5, -0.9, 0.05, 1.3, 0.05),
      girder(2.5, -1.8, 1.3, 0.55, 0.6),
    ];
  });
}

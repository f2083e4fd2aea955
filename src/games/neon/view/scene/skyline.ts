import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Point3 } from '../../../../render/camera/framing';
import { clamp } from '../../../../render/motion';
import { allCells, sameCell } from '../../../../sim/geometry/board';
import { Random } from '../../../../sim/state/Random';
import type { Track } from '../../rules/setup';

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

export const STREET_Y = -16;
const PITCH = 4;
const REACH = 34;

/** One building for each cell of the street grid. Those beside the roof are the lowest. */
export function planCity({ halfX, halfZ }: Roof): Block[] {
  const random = new Random(7, 'course');
  const blocks: Block[] = [];
  for (let x = -REACH; x <= REACH; x += PITCH) {
    for (let z = -REACH; z <= REACH; z += PITCH) {
      const width = random.between(1.9, 3.1);
      const gap = Math.max(Math.abs(x) - halfX, Math.abs(z) - halfZ) - width / 2;
      const block = {
        x,
        z,
        width,
        top: random.between(-7, Math.min(5, gap * 0.9 - 0.5)),
        variety: random.between(0, 1),
      };
      if (gap > 0.5 && Math.hypot(x, z) < REACH + 2) blocks.push(block);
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

/** Rooftop machinery on some cells that have no road or plot. It is low enough not to hide neighbouring cells. */
export function planPlant(track: Track, space: BoardSpace): Point3[] {
  const taken = [...track.route, ...track.plots];
  return allCells(track)
    .filter(
      (cell) =>
        (cell.x * 5 + cell.y * 3 + cell.x * cell.y) % 7 < 3 && !taken.some((other) => sameCell(cell, other)),
    )
    .map((cell) => space.at(cell, 0.1 + 0.05 * ((cell.x + 2 * cell.y) % 3)));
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

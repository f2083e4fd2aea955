import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Point3 } from '../../../../render/camera/framing';
import { clamp } from '../../../../render/motion';
import { allCells, sameCell } from '../../../../sim/geometry/board';
import { Random } from '../../../../sim/state/Random';
import type { Track } from '../../levels/tracks';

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

/** One block between each four streets. Those beside the roof are the lowest. */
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
 * The height at which a block just stays out of every line from the eye to the roof. Such a line falls evenly from
 * the eye, so it is lowest over the block when it ends at the part of the roof that is nearest behind it.
 */
export function clearTop({ x, z, width, top }: Block, { halfX, halfZ }: Roof, eye: Point3): number {
  // For each axis, the share of the way from the roof to the eye at which a line can be over the block.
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
  // The further the lines miss it, the taller it may stand, so that it sinks smoothly as the camera comes round.
  return Math.min(top, inTheWay + 40 * clamp(from - Math.min(toX, toZ), 0, 1));
}

/** Low machinery on some of the cells that hold neither road nor plot. It is too low to hide its neighbours. */
export function planPlant(track: Track, space: BoardSpace): Point3[] {
  const taken = [...track.route, ...track.plots];
  return allCells(track)
    .filter(
      (cell) =>
        (cell.x * 5 + cell.y * 3 + cell.x * cell.y) % 7 < 3 && !taken.some((other) => sameCell(cell, other)),
    )
    .map((cell) => space.at(cell, 0.1 + 0.05 * ((cell.x + 2 * cell.y) % 3)));
}

/** Neon pillars on the ledge at each corner of the roof, where they lean away from every cell. */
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

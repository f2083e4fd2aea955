import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Ring } from '../../../../render/shapes';
import { beside, type Spot } from './CourseSpace';

export interface Section extends Spot {
  /** Shrinks and darkens the outline, for the groove between two pieces. */
  readonly pinch?: number;
}

/** A whole outline from its right half. The left half may be a different one. */
export function mirrored(right: readonly Ring[], left = right): Ring[] {
  const flipped = left.slice(0, -1).map(([across, ...rest]): Ring => [-across, ...rest]);
  return [...right, ...flipped.reverse()];
}

/**
 * Extrudes an outline through a row of sections. Here a ring's radius is its offset to the right of the
 * rail's centre.
 */
export function loft(outline: readonly Ring[], sections: readonly Section[]): VertexData {
  const [positions, normals, colors, indices]: [number[], number[], number[], number[]] = [[], [], [], []];
  const count = outline.length;
  for (const [row, section] of sections.entries()) {
    const { yaw, pinch = 0 } = section;
    for (const [column, ring] of outline.entries()) {
      const [right, up, color, alpha = 1] = ring;
      const [before, after] = [outline[column - 1] ?? ring, outline[column + 1] ?? ring];
      const [outward, upward] = [after[1] - before[1], before[0] - after[0]];
      const length = Math.hypot(outward, upward);
      positions.push(...beside(section, right * (1 - pinch), up - pinch * 0.2));
      normals.push((Math.cos(yaw) * outward) / length, upward / length, (-Math.sin(yaw) * outward) / length);
      colors.push(...color.scale(1 - 4 * pinch).asArray(), alpha);
      const here = row * count + column;
      if (row > 0 && column > 0)
        indices.push(here, here - count, here - 1, here - 1, here - count, here - count - 1);
    }
  }
  return Object.assign(new VertexData(), { positions, normals, colors, indices });
}

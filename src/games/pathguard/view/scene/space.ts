import type { Grid } from '../../../../render/BoardSpace';
import type { Point3, Surround } from '../../../../render/camera/framing';

export const PATH_HEIGHT = 0.08;
/** Enemies' middles, barrels and shots all lie in this plane. */
export const ACTION_HEIGHT = 0.34;
/** The tray around the grid. */
export const TRAY: Surround = { rim: 0.42, height: 0.2, depth: 0.62, beta: 0.76 };

/** The lanterns' positions, one on each corner of the tray. */
export function lanterns({ columns, rows }: Grid): Point3[] {
  const [x, z] = [columns / 2 + TRAY.rim - 0.22, rows / 2 + TRAY.rim - 0.22];
  return [-x, x].flatMap((across) => [-z, z].map((down) => ({ x: across, y: 0.3, z: down })));
}

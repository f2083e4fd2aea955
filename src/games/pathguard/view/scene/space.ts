import type { Surround } from '../../../../stage/framing';

export const PATH_HEIGHT = 0.08;
/** Enemies' middles, barrels and shots all lie in this plane. */
export const ACTION_HEIGHT = 0.34;
/** The tray around the grid. */
export const TRAY: Surround = { rim: 0.42, height: 0.2, depth: 0.62, beta: 0.76 };

import type { Tuning } from '../rules/puzzle/setup';

// On the flat, a pulled ball settles at about 2.4 cells a second and a pushed one leaves at 4.5. The speeds that throw
// a ball off a corner and carry it over a gap lie on either side of the first.
export const TUNING: Tuning = {
  attraction: 8.4,
  pullSpeed: 3,
  buildUpSeconds: 0.2,
  repulsion: 5,
  gentleCells: 0.3,
  rechargeSeconds: 1.2,
  reachCells: 2.4,
  farGrip: 0.16,
  coreCells: 0.2,
  damping: { cells: 0.45, perSecond: 12 },
  friction: { rolling: 0.3, linear: 0.3, square: 0.1 },
  maxSpeed: 5.5,
  climb: { gentle: 3.2, steep: 8.5, seesaw: 1.6 },
  bounce: 0.3,
  knock: 0.9,
  steerCells: 0.3,
  jumpSpeed: 3,
  cornerSpeed: 1.8,
  fallSeconds: 0.75,
  trapdoorSeconds: 0.5,
  beltGrip: 2.2,
  fixedMagnet: { attraction: 13, reachCells: 4.5 },
  travelSeconds: { gate: 0.2, turntable: 0.7, lift: 0.9, seesaw: 1.5 },
};

import type { Tuning } from '../rules/setup';

export const TUNING: Tuning = {
  attraction: 5,
  repulsion: 2.8,
  rechargeSeconds: 0.7,
  reachCells: 2.2,
  farGrip: 0.26,
  friction: { rolling: 0.18, linear: 0.55, square: 0.55 },
  maxSpeed: 4.2,
  bounce: 0.55,
  minBounceSpeed: 0.35,
  squeezeSpeed: 5,
  coreCells: 0.2,
  damping: { cells: 0.4, perSecond: 5 },
};

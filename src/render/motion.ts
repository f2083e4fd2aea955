export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/**
 * Frame-rate-independent exponential easing, at `rate` a second. It snaps to `goal` when close, so that
 * redrawing can stop.
 */
export function approach(value: number, goal: number, rate: number, seconds: number): number {
  const next = goal + (value - goal) * Math.exp(-rate * seconds);
  return Math.abs(next - goal) < 0.002 ? goal : next;
}

/** `angle` plus or minus whole turns, so that it is as close as possible to `near`. */
export function nearestTurn(angle: number, near: number): number {
  return angle + 2 * Math.PI * Math.round((near - angle) / (2 * Math.PI));
}

/** Ease-out-back: rises from 0, overshoots 1 a little, and settles at 1. */
export function overshoot(progress: number): number {
  const rest = clamp(progress, 0, 1) - 1;
  return 1 + rest * rest * (2.7 * rest + 1.7);
}

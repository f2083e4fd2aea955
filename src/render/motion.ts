export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** Closes the gap at `rate` a second, alike at any frame rate, and lands exactly so that drawing can stop. */
export function approach(value: number, goal: number, rate: number, seconds: number): number {
  const next = goal + (value - goal) * Math.exp(-rate * seconds);
  return Math.abs(next - goal) < 0.002 ? goal : next;
}

/** The angle that points the way `angle` does and lies nearest to `near`. */
export function nearestTurn(angle: number, near: number): number {
  return angle + 2 * Math.PI * Math.round((near - angle) / (2 * Math.PI));
}

/** From 0 to 1, a little past it and back. */
export function overshoot(progress: number): number {
  const rest = clamp(progress, 0, 1) - 1;
  return 1 + rest * rest * (2.7 * rest + 1.7);
}

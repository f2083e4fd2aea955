import type { Size } from '../render/rect';

/** Every layout fits one of these, in points. */
const SMALLEST_LANDSCAPE: Size = { width: 560, height: 300 };
const SMALLEST_PORTRAIT: Size = { width: 360, height: 520 };
/** Beyond this the interface grows with the screen. */
const ROOMY: Size = { width: 1440, height: 810 };

/**
 * CSS pixels to a point. It is 1 on phones and laptops, more on a large monitor and less in a tiny frame.
 * The player's `preference` multiplies it, as far as the smallest layout still fits.
 */
export function interfaceScale(screen: Size, preference = 1): number {
  const fit = ({ width, height }: Size): number => Math.min(screen.width / width, screen.height / height);
  // In quarters, so that borders stay on whole pixels more often than not.
  const usual = Math.max(1, Math.floor(fit(ROOMY) * 4) / 4);
  return Math.min(usual * preference, Math.max(fit(SMALLEST_LANDSCAPE), fit(SMALLEST_PORTRAIT)));
}

/** Whether a screen, in points, calls for a portrait layout. */
export function isUpright({ width, height }: Size): boolean {
  // Half a point of slack, since a scaled screen's size is not exact.
  return (
    (height > width * 0.87 && height >= SMALLEST_PORTRAIT.height) || width < SMALLEST_LANDSCAPE.width - 0.5
  );
}

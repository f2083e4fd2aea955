import type { Rgb } from './color';
import type { Sheet } from './Sheet';

/** Brush sizes in paces, with the dabs to a square pace, and the most that the paint under one may vary. */
const BRUSHES = [
  { length: 0.3, density: 45, tolerance: 16 },
  { length: 0.15, density: 150, tolerance: 34 },
];

/**
 * Goes over the whole picture with a loaded brush. Each dab takes its colour from the paint under it and follows the
 * nearest edge, so shapes keep their outlines and lose their ruled look.
 */
export function addBrushwork(sheet: Sheet): void {
  const { bounds } = sheet.composition;
  const { width, height } = sheet.canvases.paint;
  const { data } = sheet.paint.getImageData(0, 0, width, height);
  function colorAt(x: number, y: number): Rgb {
    const column = Math.min(width - 1, Math.max(0, Math.round(((x - bounds.x) * width) / bounds.width)));
    const row = Math.min(height - 1, Math.max(0, Math.round(((y - bounds.y) * height) / bounds.height)));
    const at = 4 * (row * width + column);
    return [data[at] as number, data[at + 1] as number, data[at + 2] as number];
  }
  const greyAt = (x: number, y: number): number => colorAt(x, y).reduce((sum, value) => sum + value) / 3;
  for (const { length, density, tolerance } of BRUSHES) {
    sheet.scatter(density, (x, y) => {
      const reach = length / 4;
      const [dx, dy] = [
        greyAt(x + reach, y) - greyAt(x - reach, y),
        greyAt(x, y + reach) - greyAt(x, y - reach),
      ];
      const angle = Math.hypot(dx, dy) < 6 ? sheet.any(-0.4, 0.1) : Math.atan2(dx, -dy);
      const [cos, sin, grey] = [2 * reach * Math.cos(angle), 2 * reach * Math.sin(angle), greyAt(x, y)];
      const ends = [
        greyAt(x + cos, y + sin),
        greyAt(x - cos, y - sin),
        greyAt(x - sin / 3, y + cos / 3),
        greyAt(x + sin / 3, y - cos / 3),
      ];
      if (ends.some((end) => Math.abs(end - grey) > tolerance)) return;
      const [load, warmth] = [sheet.any(0.94, 1.06), sheet.any(-0.04, 0.04)];
      const [r, g, b] = colorAt(x, y);
      sheet.dab(x, y, length, length / 3, angle, [r * (load + warmth), g * load, b * (load - warmth)], 0.8);
    });
  }
}

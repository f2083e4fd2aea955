import { PathOp, type Path2D } from '@napi-rs/canvas';
import type { Pair } from '../../src/games/lumen/content/towns';
import { curveThrough } from '../../src/games/lumen/levels/curve';
import { HORIZON } from '../../src/games/lumen/view/scene/composition';
import { Route, type Point } from '../../src/sim/geometry/Route';
import { lit, mix, ramp } from './color';
import type { Recipe } from './recipe';
import { pathOf, SURFACES, type Sheet, type Xy } from './Sheet';

const FAR_SHORE = HORIZON + 0.42;

export interface Coastline {
  readonly path: Path2D;
  readonly points: readonly Point[];
}

/** An outline on the board, as a ragged one in the picture that keeps below the horizon. */
export function coastlineOf(sheet: Sheet, outline: readonly Pair[], raggedness: number): Coastline {
  const route = new Route(curveThrough([...outline, outline[0] as Pair]));
  const points = Array.from({ length: route.length * 10 }, (_, step) => {
    const { x, y } = route.locate(step / 10, { x: 0, y: 0 });
    const wander = (offset: number): number =>
      3 * raggedness * (sheet.noise(x * 1.3 + offset, y * 1.3) - 0.5);
    return sheet.composition.toPicture({ x: x + wander(0), y: y + wander(31) });
  });
  const shore = Array.from({ length: 241 }, (_, step): Xy => [
    step / 10 - 12,
    FAR_SHORE + 0.6 * (sheet.noise(step / 14, 3) - 0.5),
  ]);
  // Skia's path operations lose precision on small numbers, so they are done a hundred times as large.
  const large = (path: Path2D, scale: number): Path2D =>
    path.transform({ a: scale, b: 0, c: 0, d: scale, e: 0, f: 0 });
  const path = large(
    large(pathOf(points), 100)
      .op(large(pathOf([...shore, [12, 30], [-12, 30]]), 100), PathOp.Intersect)
      .asWinding(),
    0.01,
  );
  return { path, points: points.filter(({ y }) => y > FAR_SHORE) };
}

/** The cliff is no land, so light stops at its edge. It is painted in its night colours. */
export function paintCliff(sheet: Sheet, { points }: Coastline, { cliff, rock, sea, surf }: Recipe): void {
  const foam = lit(sea.at(-1) as string, 0.25);
  for (const { x, y } of points) {
    sheet.glaze(x, y + cliff, 0.7, 0.45, sea[2] as string, 0.06 + 0.05 * surf);
    for (let count = 0; count < 1 + 4 * surf; count++) {
      const out = sheet.any(0, 1) ** 2 * (0.3 + 0.6 * surf);
      const [u, v] = [x + out * sheet.any(-1.3, 1.3), y + cliff + out * sheet.any(-0.6, 1)];
      sheet.dab(
        u,
        v,
        sheet.any(0.15, 0.45),
        0.045,
        sheet.any(-0.3, 0.3),
        foam,
        (0.25 + 0.4 * surf) * sheet.noise(x, y),
      );
    }
  }
  const night = (tone: number): ReturnType<typeof mix> =>
    mix(lit(ramp(rock, tone), -0.5), sea[1] as string, 0.3);
  sheet.as(SURFACES.sea, () => {
    for (const { x, y } of points.toSorted((a, b) => a.y - b.y)) {
      const [drop, lean] = [cliff * sheet.any(0.9, 1.08), cliff * sheet.any(-0.25, 0.25)];
      const tone = 1.7 * sheet.noise(x * 2.5, y * 1.2) - 0.35;
      sheet.fill(
        [
          [x - 0.12, y],
          [x + 0.12, y],
          [x + lean + 0.17, y + drop],
          [x + lean - 0.17, y + drop],
        ],
        night(tone - 0.2),
      );
      for (let count = 0; count < 4; count++) {
        const down = sheet.any(0.1, 0.85);
        sheet.dab(
          x + lean * down,
          y + drop * down,
          drop * 0.35,
          0.08,
          1.57 + sheet.any(-0.25, 0.25),
          night(tone + 0.45 - down * 0.8),
          0.8,
        );
      }
    }
  });
}

/** Wet sand. Its blue in the mask is highest where the tide comes first. */
export function paintFlats(sheet: Sheet, { path }: Coastline): void {
  const sand = ['#4b5c66', '#77807c', '#a39c84', '#bdb294'];
  sheet.as('#ff00ff', () => sheet.fill(path, sand[1] as string));
  const paintRipples = (x: number, y: number): void => {
    const height = sheet.noise(x * 0.6, y * 1.1);
    sheet.dab(
      x,
      y,
      sheet.any(0.25, 0.6),
      0.07,
      0.25 * Math.sin(x * 3 + y * 2),
      ramp(sand, 2.4 * height - 0.7 + sheet.any(-0.1, 0.1)),
      0.59,
    );
  };
  sheet.as(undefined, () => sheet.scatter(110, paintRipples), path);
}

function paintCover(sheet: Sheet, { ground, cover, flowers }: Recipe): void {
  // The ground rolls: it is lighter where it leans toward the moon.
  const tone = (x: number, y: number): number =>
    0.5 +
    1.1 * (sheet.noise(x * 0.33, y * 0.5) - 0.5) +
    2.2 * (sheet.noise(x * 0.6 + 9, y * 0.8 + 0.15) - sheet.noise(x * 0.6 + 9.1, y * 0.8));
  sheet.scatter(22, (x, y) =>
    sheet.dab(x, y, sheet.any(0.6, 1.2), 0.36, sheet.any(-0.3, 0.2), ramp(ground, tone(x, y)), 0.6),
  );
  sheet.scatter(60, (x, y) => {
    const slope = sheet.noise(x * 0.5, y * 0.5 + 20) - 0.55;
    sheet.dab(
      x,
      y,
      sheet.any(0.2, 0.55),
      0.1,
      1.5 * slope,
      ramp(ground, tone(x, y) + sheet.any(-0.13, 0.13)),
      0.55,
    );
  });
  const { x: left, y: top, width, height } = sheet.composition.bounds;
  if (cover === 'paving') {
    for (let y = top; y < top + height; y += 0.2)
      for (let x = left + sheet.any(-0.3, 0); x < left + width; x += sheet.any(0.28, 0.42))
        if (sheet.noise(x * 0.5 + 40, y * 0.5) > sheet.any(0.3, 0.5)) {
          sheet.box(x, y + 0.03, 0.27, 0.16, ground[0] as string, 0.3);
          sheet.box(x, y, 0.26, 0.15, ramp(ground, tone(x, y) + sheet.any(-0.05, 0.25)), 0.55);
        }
  }
  if (cover === 'snow' || cover === 'paving') return;
  sheet.scatter(60, (x, y) => {
    const growth = sheet.noise(x * 1.2 + 5, y * 1.6);
    if (growth < 0.5) return;
    sheet.dab(
      x,
      y,
      sheet.any(0.1, 0.24),
      0.035,
      -1.4 + sheet.any(-0.45, 0.45),
      ramp(ground, tone(x, y) + sheet.any(-0.35, 0.4)),
      0.8,
    );
    if (flowers && growth > 0.62) sheet.oval(x + 0.03, y - 0.1, 0.04, 0.028, sheet.oneOf(flowers), 0.8);
  });
}

/** Dry-stone walls along the hillside, with rows of vines above them. */
function paintTerraces(sheet: Sheet, { rock, ground }: Recipe): void {
  const { x: left, y: top, width, height } = sheet.composition.bounds;
  for (let row = HORIZON + 1.1; row < top + height; row += 1.25) {
    for (let x = left; x < left + width; x += 0.11) {
      const y = row + 1.3 * (sheet.noise(x * 0.22, row * 0.35) - 0.5);
      sheet.glaze(x, y + 0.36, 0.25, 0.2, '#141830', 0.14);
      sheet.box(x, y, 0.13, 0.28, lit(rock[0] as string, -0.2));
      for (let course = 0; course < 3; course++)
        sheet.dab(
          x + sheet.any(0, 0.1),
          y + 0.03 + course * 0.1,
          0.16,
          0.075,
          0,
          ramp(rock, sheet.any(0.45, 1) - course * 0.22),
          0.9,
        );
      for (const back of sheet.noise(x * 0.4, row) > 0.48 ? [0.28, 0.58] : [])
        for (const light of [-0.5, 0.05])
          sheet.dab(
            x,
            y - back - light * 0.12,
            0.16,
            0.13,
            sheet.any(0, 3),
            lit(ground[1] as string, light + sheet.any(-0.1, 0.1)),
            0.85,
          );
    }
  }
}

export function paintLand(sheet: Sheet, { path, points }: Coastline, recipe: Recipe): void {
  sheet.as(SURFACES.land, () => sheet.fill(path, ramp(recipe.ground, 0.5)));
  const paintInside = (): void => {
    paintCover(sheet, recipe);
    if (recipe.cover === 'terraces') paintTerraces(sheet, recipe);
    sheet.line(path, 0.5, recipe.rock[1] as string, 0.25);
    for (const { x, y } of points)
      sheet.dab(x, y, 0.26, 0.17, sheet.any(-0.4, 0.4), ramp(recipe.rock, sheet.any(0.45, 1)), 0.85);
  };
  sheet.as(undefined, paintInside, path);
}

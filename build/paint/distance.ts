import { CITY, HORIZON } from '../../src/games/lumen/view/scene/composition';
import { lit, mix, ramp } from './color';
import type { Recipe } from './recipe';
import { SURFACES, type Sheet, type Xy } from './Sheet';

/** The moon, the stars and the city's windows are not painted, since they change. */
export function paintSky(sheet: Sheet, { sky, clouds }: Recipe): void {
  const { x, y, width } = sheet.composition.bounds;
  const clear = (at: number): ReturnType<typeof ramp> => ramp(sky.slice(0, -1), (at - 0.5) / (HORIZON - 0.5));
  sheet.as(SURFACES.sky, () => {
    for (let at = y; at < HORIZON; at += 0.05) sheet.box(x, at, width, 0.1, clear(at));
  });
  sheet.scatter(150, (u, v) => {
    if (v > HORIZON) return;
    const cloud = (dy: number): number =>
      sheet.noise(u * 0.3 + v * 0.12, (v + dy) * 1.15) + 0.3 * clouds - 0.62;
    // A cloud is bright along its upper edge, where the moon is.
    const [body, rim] = [Math.max(0, cloud(0)) * 6, (cloud(0.1) - cloud(-0.1)) * 6];
    const color = mix(
      clear(v + sheet.any(-0.2, 0.2)),
      mix(sky[1] as string, sky.at(-1) as string, 0.4 + rim),
      body,
    );
    sheet.dab(u, v, sheet.any(0.3, 0.9), sheet.any(0.05, 0.13), sheet.any(-0.16, 0.04), color, 0.55);
  });
}

export function paintFarShore(sheet: Sheet, { sky }: Recipe): void {
  const { x, width } = sheet.composition.bounds;
  sheet.as(SURFACES.sea, () => {
    for (const [layer, shade] of [0.35, 0.6].entries()) {
      const ridge = Array.from({ length: width * 8 + 1 }, (_, step): Xy => {
        const u = x + step / 8;
        const rise = Math.min(1, Math.max(0, Math.abs(u) - 4.3) / (2 + layer));
        return [u, HORIZON - rise * (2.1 - layer * 0.9) * sheet.noise(u * 0.4, 7 + layer * 5)];
      });
      sheet.fill([...ridge, [x + width, HORIZON], [x, HORIZON]], lit(sky[1] as string, -shade));
    }
    const wall = mix(sky[0] as string, '#03060f', 0.55);
    sheet.box(CITY.left - 0.1, HORIZON - 0.12, 4 * CITY.pitch + 0.2, 0.14, wall);
    for (let district = 0; district < 4; district++) {
      for (let along = 0.2; along < CITY.pitch - 0.35;) {
        const span = sheet.any(0.17, 0.32);
        const height =
          (0.3 + 0.65 * Math.sin((Math.PI * along) / CITY.pitch)) *
          sheet.any(0.6, 1.1) *
          (district === 3 ? 1.45 : 1);
        const left = CITY.left + district * CITY.pitch + along;
        sheet.box(left, HORIZON - height, span, height, mix(wall, sky[1] as string, sheet.any(0, 0.25)));
        if (sheet.random.chance(0.4))
          sheet.fill(
            [
              [left, HORIZON - height],
              [left + span / 2, HORIZON - height - sheet.any(0.08, 0.25)],
              [left + span, HORIZON - height],
            ],
            wall,
          );
        along += span + sheet.any(-0.02, 0.04);
      }
    }
  });
}

export function paintSea(sheet: Sheet, { sea, surf }: Recipe): void {
  const { x, y, width, height } = sheet.composition.bounds;
  const depth = (at: number): number => 0.25 + 0.4 * Math.exp((HORIZON - at) * 0.5);
  sheet.as(SURFACES.sea, () => {
    for (let at = HORIZON; at < y + height; at += 0.1) sheet.box(x, at, width, 0.2, ramp(sea, depth(at)));
  });
  sheet.scatter(110, (u, v) => {
    if (v < HORIZON + 0.05) return;
    const size = Math.min(1, 0.25 + (v - HORIZON) / 5);
    const swell = sheet.noise(u * 0.55, v * 2.2 + u * 0.3) - 0.5;
    const glint = sheet.random.chance(0.02 + 0.05 * surf) && swell > 0.08;
    const tone = depth(v) + swell * (0.5 + 0.5 * surf) + sheet.any(-0.06, 0.06) + (glint ? 0.4 : 0);
    sheet.dab(
      u,
      v,
      size * sheet.any(0.3, 0.8),
      size * (glint ? 0.035 : 0.1),
      sheet.any(-0.12, 0.12) * (0.4 + surf),
      ramp(sea, tone),
      0.6,
    );
  });
}

import type { Route, Point } from '../../src/sim/geometry/Route';
import { lit, mix } from './color';
import type { Paving, Recipe } from './recipe';
import { SURFACES, type Sheet, type Xy } from './Sheet';

export const ROAD_HALF_WIDTH = 0.42;

/** The point of the picture at a distance along a road, and `aside` paces to its right. */
export function besideRoad(sheet: Sheet, route: Route, distance: number, aside: number): Point {
  const [here, behind, ahead] = [0, -0.3, 0.3].map((step) =>
    route.locate(distance + step, { x: 0, y: 0 }),
  ) as [Point, Point, Point];
  const length = Math.hypot(ahead.x - behind.x, ahead.y - behind.y);
  return sheet.composition.toPicture({
    x: here.x - (aside * (ahead.y - behind.y)) / length,
    y: here.y + (aside * (ahead.x - behind.x)) / length,
  });
}

function paintBed(
  sheet: Sheet,
  route: Route,
  halfWidth: number,
  color: ReturnType<typeof lit>,
  alpha: number,
  drop = 0,
): void {
  for (let distance = 0; distance <= route.length; distance += 0.1) {
    const { x, y } = besideRoad(sheet, route, distance, 0);
    const radius = halfWidth * sheet.any(0.95, 1.06);
    sheet.oval(x, y + drop, radius, radius * sheet.composition.squash, color, alpha);
  }
}

function paintPaving(sheet: Sheet, route: Route, paving: Paving, color: string, half: number): void {
  const corner = (distance: number, share: number): Xy => {
    const { x, y } = besideRoad(sheet, route, distance, share * half);
    return [x, y];
  };
  const slab = (from: number, length: number, left: number, right: number, tone: number): void => {
    const skew = (): number => sheet.any(-0.012, 0.012);
    const corners = [
      corner(from + skew(), left),
      corner(from + skew(), right),
      corner(from + length + skew(), right),
      corner(from + length + skew(), left),
    ];
    sheet.fill(corners, lit(mix(color, sheet.oneOf(['#b08860', '#7890a0']), sheet.any(0, 0.22)), tone));
  };
  const rows = (pitch: number, paintRow: (distance: number) => void): void => {
    for (let distance = 0; distance < route.length; distance += pitch) paintRow(distance);
  };
  switch (paving) {
    case 'cobbles':
      return rows(0.135, (distance) => {
        for (let across = sheet.any(-0.95, -0.7); across < 0.95; across += sheet.any(0.33, 0.42)) {
          const [x, y] = corner(distance, across);
          sheet.oval(
            x,
            y,
            0.072,
            0.055,
            lit(mix(color, '#b08860', sheet.any(0, 0.25)), sheet.any(-0.14, 0.16)),
            1,
            sheet.any(-0.5, 0.5),
          );
        }
      });
    case 'flags':
      return rows(0.3, (distance) => {
        const joints = [-1, sheet.any(-0.55, -0.15), sheet.any(0.15, 0.55), 1];
        for (let index = 0; index < 3; index++)
          slab(
            distance,
            0.27,
            (joints[index] as number) + 0.035,
            (joints[index + 1] as number) - 0.035,
            sheet.any(-0.1, 0.14),
          );
      });
    case 'steps':
      return rows(0.28, (distance) => {
        slab(distance, 0.28, -1, 1, -0.42);
        slab(distance, 0.19, -1, 1, sheet.any(0.05, 0.22));
      });
    case 'planks':
      return rows(0.17, (distance) =>
        slab(distance, 0.14, sheet.any(-1.1, -0.95), sheet.any(0.95, 1.1), sheet.any(-0.16, 0.12)),
      );
    case 'gravel':
    case 'snow':
      return rows(0.025, (distance) => {
        const across = sheet.any(-0.95, 0.95);
        const [[x, y], [nextX, nextY]] = [corner(distance, across), corner(distance + 0.2, across)];
        // Two wheel ruts are worn into it.
        const tone = sheet.any(-0.06, 0.12) + (Math.abs(Math.abs(across) - 0.45) < 0.14 ? -0.2 : 0.04);
        sheet.dab(
          x,
          y,
          sheet.any(0.25, 0.55),
          0.09,
          Math.atan2(nextY - y, nextX - x),
          lit(color, tone),
          0.75,
        );
        const [u, v] = corner(distance, sheet.any(-1.1, 1.1));
        if (paving === 'gravel' && sheet.random.chance(0.5))
          sheet.oval(u, v, 0.035, 0.022, lit(color, sheet.any(-0.35, 0.35)));
      });
  }
}

/** `tidal` is the road that the tide covers last of all. */
export function paintRoads(
  sheet: Sheet,
  routes: readonly Route[],
  { road, rock }: Recipe,
  half: number,
  tidal?: number,
): void {
  const surfaceOf = (index: number): string => (index === tidal ? '#ff0055' : SURFACES.land);
  for (const route of routes) paintBed(sheet, route, half * 1.4, lit(rock[0] as string, -0.4), 0.07, 0.06);
  for (const [index, route] of routes.entries())
    sheet.as(surfaceOf(index), () => paintBed(sheet, route, half * 1.1, lit(road.color, -0.5), 1, 0.05));
  for (const [index, route] of routes.entries()) {
    const paving = road.except?.[index] ?? road.paving;
    sheet.as(surfaceOf(index), () =>
      paintBed(
        sheet,
        route,
        half,
        lit(road.color, paving === 'gravel' || paving === 'snow' ? -0.04 : -0.28),
        1,
      ),
    );
  }
  for (const [index, route] of routes.entries())
    paintPaving(sheet, route, road.except?.[index] ?? road.paving, road.color, half);
}

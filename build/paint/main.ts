import { writeFileSync } from 'node:fs';
import type { Canvas } from '@napi-rs/canvas';
import { TOWNS, type Pair, type TownPlan } from '../../src/games/lumen/content/towns';
import { lumenRules } from '../../src/games/lumen/headless';
import { curveThrough } from '../../src/games/lumen/levels/curve';
import {
  COMPOSITIONS,
  HORIZON,
  MAP_PLACES,
  type Composition,
  type PaintingName,
} from '../../src/games/lumen/view/scene/composition';
import { Route, type Point } from '../../src/sim/geometry/Route';
import { addBrushwork } from './brushwork';
import { post, SUBSTATION } from './buildings';
import { ramp } from './color';
import { paintFarShore, paintSea, paintSky } from './distance';
import { coastlineOf, paintCliff, paintFlats, paintLand } from './ground';
import { Props, type Clearing } from './Props';
import { RECIPES } from './recipes';
import { besideRoad, paintRoads, ROAD_HALF_WIDTH } from './roads';
import { Sheet, SURFACES } from './Sheet';

// Paints Lumen's towns and its map into public/towns/. `npm run paint -- quay` paints only those named.

/** Each painting gets the best quality at which it and its mask fit in this. */
const MOST_BYTES = { original: 90_000, campaign: 135_000 };
const LOSSLESS = 100;
const MASK_VALUES = 4;

/** The map's road passes just below each town. */
const COAST: Pick<TownPlan, 'roads'> = {
  roads: [Object.values(MAP_PLACES).map(({ x, y }): Pair => [x * 0.7, y + 0.2])],
};

/** Where a town's sockets and boxes are. */
function fittingsOf(name: PaintingName): Point[] {
  const towns = lumenRules.levels.map((level) => level.createSetup(0).town);
  const town = towns.find((candidate) => candidate.name === name);
  return [...(town?.sockets ?? []), ...(town?.wiring?.boxes ?? [])];
}

function clearingsAlong(sheet: Sheet, routes: readonly Route[], radius: number): Clearing[] {
  return routes.flatMap((route) =>
    Array.from({ length: route.length * 5 + 1 }, (_, step) => ({
      ...besideRoad(sheet, route, step / 5, 0),
      radius,
    })),
  );
}

function addFences(
  sheet: Sheet,
  props: Props,
  routes: readonly Route[],
  clearings: readonly Clearing[],
  color: string,
): void {
  for (const route of routes)
    for (let distance = 0.3; distance < route.length; distance += 0.42)
      for (const side of [-1, 1]) {
        const at = besideRoad(sheet, route, distance, side * (ROAD_HALF_WIDTH + 0.17));
        const isClear = clearings.every(({ x, y, radius }) => Math.hypot(x - at.x, y - at.y) > radius);
        if (isClear && sheet.noise(at.x * 0.5 + side * 7, at.y * 0.5) > 0.52) props.put(post(color), at);
      }
}

function paint(name: PaintingName, composition: Composition, seed: number): Sheet {
  const recipe = RECIPES[name];
  const plan: Partial<TownPlan> & typeof COAST = name === 'coast' ? COAST : TOWNS[name];
  const { toPicture, bounds } = composition;
  const sheet = new Sheet(composition, seed);
  const routes = plan.roads.map((road) => new Route(curveThrough(road)));
  const halfWidth = name === 'coast' ? 0.08 : ROAD_HALF_WIDTH;
  const coastline = coastlineOf(sheet, recipe.land, recipe.raggedness);
  const fittings = fittingsOf(name).map(toPicture);

  paintSky(sheet, recipe);
  paintSea(sheet, recipe);
  paintFarShore(sheet, recipe);
  if (recipe.flats) paintFlats(sheet, coastlineOf(sheet, recipe.flats, 0.3));
  paintCliff(sheet, coastline, recipe);
  paintLand(sheet, coastline, recipe);
  paintRoads(sheet, routes, recipe, halfWidth, plan.tidalRoad);

  const clearings = [
    ...clearingsAlong(sheet, routes, halfWidth * composition.squash),
    ...clearingsAlong(sheet, plan.lane ? [new Route(curveThrough(plan.lane))] : [], 0.6),
    ...fittings.flatMap(({ x, y }) => [
      { x, y, radius: 0.36 },
      { x, y: y - 0.5, radius: 0.2 },
    ]),
  ];
  const props = new Props(sheet, coastline.path, clearings);
  sheet.as(SURFACES.land, () => {
    for (const { x, y } of fittings.filter((at) => !props.isLand(at.x, at.y)))
      for (const [drop, tone] of [
        [0.12, 0.1],
        [0, 0.7],
      ] as const)
        sheet.oval(x, y + drop, 0.42, 0.27, ramp(recipe.rock, tone));
  });
  if (plan.substation) {
    const at = toPicture({ x: plan.substation[0], y: plan.substation[1] });
    props.put(SUBSTATION, at);
    clearings.push({ ...at, radius: 0.85 });
  }
  for (const landmark of recipe.landmarks) props.addLandmark(landmark);
  if (recipe.fence) addFences(sheet, props, routes, clearings, recipe.fence);
  for (const scatter of recipe.scatters) props.scatter(scatter);
  props.paint();

  // Haze lies on the far ground, and gloom where the shadows come from.
  for (let x = bounds.x; x < bounds.x + bounds.width; x++)
    sheet.glaze(x, HORIZON + 0.9, 2, 0.9, recipe.sky[2] as string, 0.1);
  for (const [first] of name === 'coast' ? [] : plan.roads) {
    const isEntrance = !plan.roads.some((road) => String(road.at(-1)) === String(first));
    const { x, y } = toPicture({ x: first?.[0] ?? 0, y: first?.[1] ?? 0 });
    if (isEntrance) for (const size of [1.1, 0.7]) sheet.glaze(x, y - 0.05, size, size * 0.8, '#0c0620', 0.8);
  }
  addBrushwork(sheet);
  return sheet;
}

/** With few values to a channel, and no transparency, a mask is a tenth of the size. */
function posterise(canvas: Canvas): void {
  const context = canvas.getContext('2d');
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  const step = 255 / (MASK_VALUES - 1);
  image.data.set(image.data.map((value, index) => (index % 4 === 3 ? 255 : step * Math.round(value / step))));
  context.putImageData(image, 0, 0);
}

function save(name: PaintingName, { canvases, composition }: Sheet): void {
  const file = `public/towns/${name}-${composition.shape}`;
  posterise(canvases.mask);
  const mask = canvases.mask.encodeSync('webp', LOSSLESS);
  const room = MOST_BYTES[name === 'gullhaven' ? 'original' : 'campaign'] - mask.length;
  let [quality, picture] = [80, canvases.paint.encodeSync('webp', 80)];
  while (picture.length > room && quality > 5) picture = canvases.paint.encodeSync('webp', (quality -= 5));
  writeFileSync(`${file}.webp`, picture);
  writeFileSync(`${file}.mask.webp`, mask);
  console.log(`${file}: ${picture.length} bytes at quality ${quality}, and ${mask.length} of mask`);
}

const wanted = process.argv.slice(2);
for (const [seed, name] of (Object.keys(RECIPES) as PaintingName[]).entries())
  if (wanted.length === 0 || wanted.includes(name))
    for (const composition of Object.values(COMPOSITIONS)) save(name, paint(name, composition, seed));

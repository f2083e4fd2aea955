import { distanceSquared, lineProblems, type Point } from '../../../sim/geometry/Route';
import { unknownKind } from '../../../sim/levels/content';
import { overLimit } from '../../../sim/levels/limits';
import type { Problem } from '../../../sim/levels/Problem';
import { t } from '../../../sim/text';
import { Network } from './Network';
import { joinsOf, linesOf, type Lines } from './Roads';
import type { LumenSetup, Wiring } from './setup';

/** Every shadow looks at every giant on each tick, so their number bounds that work. */
const MOST_GIANTS = 20;
/** Every snuffer looks at every place where a cable crosses its road. */
const MOST_CROSSINGS = 100;

export function problemIf(wrong: unknown, path: string, message: string, place?: Point): Problem[] {
  return wrong ? [{ path, message, ...(place && { place: { x: place.x, y: place.y } }) }] : [];
}

function pathOfRoad(index: number): string {
  return index === 0 ? 'town.road' : `town.moreRoads.${index - 1}`;
}

/** Every way must lead to the substation, which is where the last road ends. A lone road may have any shape. */
function junctionProblems(lines: Lines): Problem[] {
  if (lines.length === 1) return [];
  const ends = lines.map((line) => line.at(-1) as Point);
  const joins = joinsOf(lines);
  const loops = ends.flatMap((end, index) => {
    const leadsBack = lines.slice(0, index + 1).some(([first]) => distanceSquared(first as Point, end) === 0);
    return problemIf(
      leadsBack,
      pathOfRoad(index),
      t('The road loops back: it may lead only to roads that are listed after it'),
      end,
    );
  });
  if (loops.length > 0) return loops;
  return ends.flatMap((end, index) => {
    const isDeadEnd = joins[index]?.length === 0 && distanceSquared(end, ends.at(-1) as Point) > 0;
    return problemIf(
      isDeadEnd,
      pathOfRoad(index),
      t('The road leads neither to another road nor to the substation'),
      end,
    );
  });
}

function roadProblems({ town, arrivals, tides }: LumenSetup): Problem[] {
  const lines = linesOf(town);
  const broken = lines.flatMap((line, index) => lineProblems(line, pathOfRoad(index)));
  const legs = lines.flatMap((line) =>
    line.slice(1).map((to, index) => Math.sqrt(distanceSquared(to, line[index] as Point))),
  );
  const missing = arrivals.find(({ road = 0 }) => road >= lines.length)?.road;
  return [
    ...(broken.length > 0
      ? broken
      : overLimit(
          'roadLength',
          legs.reduce((sum, leg) => sum + leg),
          'town.moreRoads',
        )),
    ...junctionProblems(lines),
    ...problemIf(missing, 'arrivals', t('The town has no road {road}', { road: missing ?? 0 })),
    ...problemIf(tides && !lines[town.tidalRoad ?? -1], 'tides', t('The town has no road that floods')),
  ];
}

function shadowProblems({ arrivals, tuning }: LumenSetup): Problem[] {
  const { shadows } = tuning;
  const kinds = [...new Set(arrivals.map(({ kind }) => kind))];
  const most = arrivals.reduce((sum, { kind }) => sum + (shadows[kind]?.splits?.count ?? 1), 0);
  const giants = arrivals.filter(({ kind }) => shadows[kind]?.shadePaces).length;
  return [
    ...overLimit('enemies', most, 'arrivals'),
    ...problemIf(
      giants > MOST_GIANTS,
      'arrivals',
      t('At most {limit} shadows may give shade', { limit: MOST_GIANTS }),
    ),
    ...kinds.flatMap((kind) => unknownKind(shadows, kind, 'arrivals')),
    ...kinds.flatMap((kind) => {
      const into = shadows[kind]?.splits?.into;
      const path = `tuning.shadows.${kind}.splits.into`;
      if (into === undefined) return [];
      const { splits, shadePaces, smotherSeconds } = shadows[into] ?? {};
      const special = splits ?? shadePaces ?? smotherSeconds;
      return [
        ...unknownKind(shadows, into, path),
        ...problemIf(special !== undefined, path, t('A shard cannot split, fly or give shade')),
      ];
    }),
  ];
}

function wiringProblems(
  { town: { sockets }, tuning, gifts, supply }: LumenSetup,
  { boxes, cables, standing }: Wiring,
): Problem[] {
  const noSocket = t('There is no socket there');
  const fed = boxes.flatMap((box) => box.sockets);
  return [
    ...problemIf(!supply, 'supply', t('A town with wiring needs a supply')),
    ...problemIf(
      gifts.some(({ kind }) => kind === 'slot'),
      'gifts',
      t('In a town with wiring, all slots come from the supply'),
    ),
    ...boxes.flatMap((box, index) =>
      problemIf(
        box.sockets.some((socket) => !sockets[socket]),
        `town.wiring.boxes.${index}.sockets`,
        noSocket,
        box,
      ),
    ),
    ...sockets.flatMap((place, index) =>
      problemIf(
        fed.filter((socket) => socket === index).length !== 1,
        `town.sockets.${index}`,
        t('A socket belongs to exactly one box'),
        place,
      ),
    ),
    ...cables.flatMap(({ from, to }, index) =>
      problemIf(
        from === to || Math.max(from ?? 0, to) >= boxes.length,
        `town.wiring.cables.${index}`,
        t('A cable joins two boxes, or the substation and a box'),
      ),
    ),
    ...standing.flatMap(({ kind, socket }, index) => [
      ...unknownKind(tuning.fixtures, kind, `town.wiring.standing.${index}.kind`),
      ...problemIf(!sockets[socket], `town.wiring.standing.${index}.socket`, noSocket),
      ...problemIf(
        standing.findIndex((other) => other.socket === socket) < index,
        `town.wiring.standing.${index}.socket`,
        t('That socket is taken'),
        sockets[socket],
      ),
    ]),
  ];
}

function crossingProblems(setup: LumenSetup, wiring: Wiring): Problem[] {
  const count = new Network(setup, wiring).crossings.flat().length;
  return problemIf(
    count > MOST_CROSSINGS,
    'town.wiring.cables',
    t('Cables cross the roads in {count} places, and the limit is {limit}', { count, limit: MOST_CROSSINGS }),
  );
}

export function setupProblems(setup: LumenSetup): Problem[] {
  const {
    town: { wiring },
    gifts,
    tuning,
    ferry,
    supply,
  } = setup;
  const guided = wiring?.standing.some(({ kind }) => tuning.fixtures[kind]?.guidesFerry);
  const problems = [
    ...roadProblems(setup),
    ...shadowProblems(setup),
    ...gifts.flatMap(({ kind }, index) =>
      kind === 'slot' ? [] : unknownKind(tuning.fixtures, kind, `gifts.${index}.kind`),
    ),
    ...(wiring ? wiringProblems(setup, wiring) : problemIf(supply, 'supply', t('The town has no wiring'))),
    ...problemIf(ferry && !guided, 'ferry', t('The ferry needs a marker to sail by')),
  ];
  // Crossings can be counted only once the roads and cables are sound.
  return wiring && problems.length === 0 ? crossingProblems(setup, wiring) : problems;
}

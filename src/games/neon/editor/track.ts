import type { Item, Spot, Stroke, Tool } from '../../../editor/GameEditor';
import { Form, type Refusal } from '../../../editor/model/fields';
import { Letters } from '../../../editor/model/Letters';
import { cornersOf, lastOf, moved, redrawn, samePlace } from '../../../editor/model/strokes';
import { allCells, isOnBoard, routeThrough } from '../../../sim/geometry/board';
import { msg, t, type Text } from '../../../sim/text';
import type { Glyph } from '../../../ui/widgets/icons';
import { trackOf, type NeonLevel, type TrackMap } from '../levels/format';
import {
  BRANCH_KINDS,
  flightOf,
  isOnRoad,
  MOST_BRANCHES,
  roadsOf,
  trackProblems,
  type BranchKind,
} from '../rules/track';

type Look = readonly [name: Text, hint: Text, color: string, glyph: Glyph];
type Branch = NonNullable<TrackMap['branches']>[number];

const PAD = 'M5 5h14v14H5z';
// prettier-ignore
const CELLS: Record<string, readonly [id: string, ...Look]> = {
  o: ['plot', msg('Plot'), msg('Towers stand on plots.'), '#3df0ff', { stroke: PAD }],
  '^': ['raised', msg('Raised plot'), msg('A tower on a raised plot reaches further.'), '#8fb4ff', { stroke: `${PAD}M8.5 14 12 10l3.5 4` }],
  '+': ['powered', msg('Powered plot'), msg('A tower on a powered plot fires faster.'), '#ffe14d', { stroke: `${PAD}M13 8l-3 4h4l-3 4` }],
  '=': ['tunnel', msg('Tunnel'), msg('Drag along a road. Nothing can shoot into a tunnel.'), '#c3c8e8', { stroke: 'M4 19v-7a8 8 0 0 1 16 0v7M9 19v-6a3 3 0 0 1 6 0v6' }],
};
// prettier-ignore
const BRANCHES: Record<BranchKind, Look> = {
  entrance: [msg('Entrance'), msg('Drag from a new gate to a road.'), '#7dff9a', { stroke: 'M3 17h18M12 17V4M8.5 8 12 11.5 15.5 8' }],
  junction: [msg('Junction'), msg('Drag from a road and back to one. The player switches it.'), '#ffb14f', { stroke: 'M3 17h18M7 17q0-10 10-10h3M17 4l3 3-3 3' }],
  breach: [msg('Short cut'), msg('Drag from a road to a later part of one. The Auger drills it open.'), '#ff6b6b', { stroke: 'M4 20V5h16v15M7 14h1M11.5 14h1M16 14h1' }],
};

export function roofOf({ track }: NeonLevel): Letters {
  return new Letters(track.plots, '.');
}

/** After a change: draws the roads into the picture of the roof, and keeps each pack's gate. */
function editTrack(level: NeonLevel, change: (track: TrackMap, roof: Letters) => Refusal): Refusal {
  const { track } = level;
  const entrances = (): Branch[] => track.branches?.filter(({ kind }) => kind === 'entrance') ?? [];
  const [roof, before] = [roofOf(level), entrances()];
  const refusal = change(track, roof);
  if (refusal !== undefined) return refusal;
  for (const list of ['branches', 'flyway'] as const) if (track[list]?.length === 0) delete track[list];
  const laid = trackOf(track);
  if ([...roadsOf(laid).flat(), ...(laid.flyway ?? [])].some((cell) => !isOnBoard(roof, cell)))
    return t('A road would be off the roof. The Rules tab makes it larger.');
  for (const cell of allCells(roof)) {
    const [letter, isRoad] = [roof.at(cell), isOnRoad(laid, cell)];
    if (isRoad !== '#='.includes(letter)) roof.set(cell, isRoad ? '#' : '.');
  }
  for (const group of level.waves.flatMap(({ groups }) => groups))
    if (group.gate) group.gate = entrances().indexOf(before[group.gate - 1] as Branch) + 1;
}

function paint(roof: Letters, cells: readonly Spot[], letter: string): Refusal {
  const fitting = cells.filter((cell) => '#='.includes(roof.at(cell)) === (letter === '='));
  if (fitting.length === 0)
    return letter === '=' ? t('A tunnel goes over a road.') : t('A plot cannot be on a road.');
  for (const cell of fitting) roof.set(cell, letter);
}

function addBranch(track: TrackMap, kind: BranchKind, stroke: Stroke): Refusal {
  const laid = trackOf(track);
  // An entrance may be drawn from either end.
  const cells =
    kind === 'entrance' && isOnRoad(laid, stroke[0]) && !isOnRoad(laid, lastOf(stroke))
      ? stroke.toReversed()
      : stroke;
  if (stroke.length < 2) return t(BRANCHES[kind][1]);
  if ((track.branches?.length ?? 0) === MOST_BRANCHES)
    return t('A track has at most {limit} branches.', { limit: MOST_BRANCHES });
  track.branches = [...(track.branches ?? []), { kind, route: cornersOf(cells) }];
}

export function trackTools(): Tool<NeonLevel>[] {
  const tool = (
    id: string,
    [name, hint, color, glyph]: Look,
    gesture: Tool<NeonLevel>['gesture'],
    apply: (track: TrackMap, roof: Letters, stroke: Stroke) => Refusal,
  ): Tool<NeonLevel> => ({
    id,
    name: t(name),
    hint: t(hint),
    picture: { glyph, color },
    gesture,
    apply: (level, stroke) => editTrack(level, (track, roof) => apply(track, roof, stroke)),
  });
  const roadHint = msg('Drag from the road to change its way, or anywhere else to draw a new one.');
  const flywayHint = msg('Press each place where Gliders should turn, in order.');
  return [
    tool(
      'road',
      [msg('Road'), roadHint, '#ff4fd8', { stroke: 'M3 7h7v10h11M17 13l4 4-4 4' }],
      'line',
      (track, _, stroke) => {
        if (stroke.length < 2) return t(roadHint);
        track.route = cornersOf(redrawn(routeThrough(track.route), stroke));
      },
    ),
    ...Object.entries(CELLS).map(([letter, [id, ...look]]) =>
      tool(id, look, 'paint', (_, roof, stroke) => paint(roof, stroke, letter)),
    ),
    ...BRANCH_KINDS.map((kind) =>
      tool(kind, BRANCHES[kind], 'line', (track, _, stroke) => addBranch(track, kind, stroke)),
    ),
    tool(
      'flyway',
      [msg('Flyway'), flywayHint, '#9be8ff', { stroke: 'M3 18 9 7l6 9 6-11' }],
      'tap',
      (track, _, [{ x, y }]) => {
        track.flyway = [...(track.flyway ?? []), [x, y]];
      },
    ),
  ];
}

export function trackItems(level: NeonLevel): Item<NeonLevel>[] {
  const { route, branches = [], flyway = [] } = level.track;
  const roof = roofOf(level);
  const broken = trackProblems(trackOf(level.track)).map(({ path }) => path);
  const kinds = BRANCH_KINDS.map((value) => ({ value, name: t(BRANCHES[value][0]) }));
  return [
    ...flyway.map(([x, y], index) => ({
      kind: 'flyway',
      name: t('Flyway'),
      at: { x, y },
      index,
      label: t('Turn {number}', { number: index + 1 }),
    })),
    ...Object.entries(CELLS).flatMap(([letter, [kind, name]]) =>
      roof.find(letter).map((at) => ({ kind, name: t(name), at, index: 0 })),
    ),
    ...routeThrough(route).map((at, index) => ({ kind: 'road', name: t('Road'), at, index, isGround: true })),
    ...branches.flatMap((branch, index) =>
      routeThrough(branch.route).map((at) => ({
        kind: 'branch',
        name: t(BRANCHES[branch.kind][0]),
        at,
        index,
        isGround: true,
        label: broken.includes(`track.branches.${index}.route`) ? '·' : undefined,
        fields: [new Form(level).choice(t('Kind'), `track.branches.${index}.kind`, kinds)],
      })),
    ),
  ];
}

function indicesOf(items: readonly Item<NeonLevel>[], kind: string): number[] {
  return [...new Set(items.filter((item) => item.kind === kind).map(({ index }) => index))];
}

const isLetter = ({ kind }: Item<NeonLevel>): boolean => Object.values(CELLS).some(([id]) => id === kind);

/** A branch goes whole. Of the main road, only cells at its ends can go. */
export function eraseTrack(level: NeonLevel, items: readonly Item<NeonLevel>[]): Refusal {
  return editTrack(level, (track, roof) => {
    const [road, gone] = [routeThrough(track.route), indicesOf(items, 'road')];
    const [first, last] = [
      road.findIndex((_, index) => !gone.includes(index)),
      road.findLastIndex((_, index) => !gone.includes(index)),
    ];
    if (gone.length === items.length && (last <= first || last - first + 1 === road.length))
      return t('Only the road’s ends can be erased. Draw over the rest to change it.');
    if (gone.length > 0 && last > first) track.route = cornersOf(road.slice(first, last + 1));
    for (const { at } of items.filter(isLetter)) roof.set(at, '.');
    track.branches = track.branches?.filter((_, index) => !indicesOf(items, 'branch').includes(index));
    track.flyway = track.flyway?.filter((_, index) => !indicesOf(items, 'flyway').includes(index));
  });
}

/** A road moves whole if any of it is selected. A copy is of the plots alone. */
export function moveTrack(
  level: NeonLevel,
  items: readonly Item<NeonLevel>[],
  by: Spot,
  asCopy: boolean,
): Refusal {
  return editTrack(level, (track, roof) => {
    const shift = ([x, y]: [number, number]): [number, number] => [x + by.x, y + by.y];
    const lifted = items.filter(isLetter).map(({ at }) => ({ at, letter: roof.at(at), to: moved(at, by) }));
    if (asCopy && lifted.length === 0) return t('Only plots and tunnels can be copied.');
    if (lifted.some(({ to }) => !isOnBoard(roof, to)))
      return t('That would be off the board. The Rules tab makes it larger.');
    if (!asCopy) {
      if (indicesOf(items, 'road').length > 0) track.route = track.route.map(shift);
      for (const [index, branch] of track.branches?.entries() ?? [])
        if (indicesOf(items, 'branch').includes(index)) branch.route = branch.route.map(shift);
      track.flyway = track.flyway?.map((turn, index) =>
        indicesOf(items, 'flyway').includes(index) ? shift(turn) : turn,
      );
      for (const { at } of lifted) roof.set(at, '.');
    }
    const laid = trackOf(track);
    if (lifted.some(({ to, letter }) => isOnRoad(laid, to) !== (letter === '=')))
      return t('Plots go beside the roads, and tunnels over them.');
    for (const { to, letter } of lifted) roof.set(to, letter);
  });
}

export function resizeRoof(level: NeonLevel, { columns, rows }: { columns: number; rows: number }): Refusal {
  return editTrack(level, (_, roof) => roof.resize(columns, rows));
}

/** A branch that is not yet joined up is left to the marks. */
export function previewTrack(level: NeonLevel): void {
  const { track } = level;
  const { branches = [] } = track;
  level.district ??= (trackOf(track).branches ?? track.plots.join('').match(/[=^+]/)) ? 'docks' : undefined;
  track.branches = [];
  for (const branch of branches) {
    track.branches.push(branch);
    if (trackProblems(trackOf(track)).some(({ path }) => path.startsWith('track.branches')))
      track.branches.pop();
  }
  const flight = flightOf(trackOf(track));
  if (flight.some((turn, index) => index > 0 && samePlace(turn, flight[index - 1] as Spot)))
    delete track.flyway;
  for (const group of level.waves.flatMap(({ groups }) => groups))
    if ((group.gate ?? 0) > track.branches.filter(({ kind }) => kind === 'entrance').length) group.gate = 0;
}

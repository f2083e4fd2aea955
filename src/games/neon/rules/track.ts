import * as v from 'valibot';
import {
  boardSchema,
  cellsSchema,
  isOnBoard,
  routeProblems,
  sameCell,
  type Cell,
} from '../../../sim/geometry/board';
import { overLimit } from '../../../sim/levels/limits';
import type { Problem } from '../../../sim/levels/Problem';
import { listOf } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';

/** A branch starts at a gate of its own, at a junction that the player switches, or at a breach that a boss opens. */
export const BRANCH_KINDS = ['entrance', 'junction', 'breach'] as const;
export type BranchKind = (typeof BRANCH_KINDS)[number];
export const MOST_BRANCHES = 4;

export const PLOT_KINDS = ['raised', 'powered'] as const;
export type PlotKind = (typeof PLOT_KINDS)[number];

export const trackSchema = v.object({
  ...boardSchema.entries,
  /** The cells that can hold a tower. */
  plots: cellsSchema,
  /** Each ends on the main route or on an earlier branch. Roads that meet anywhere else only cross. */
  branches: v.optional(
    listOf(v.object({ kind: v.picklist(BRANCH_KINDS), route: cellsSchema }), 0, MOST_BRANCHES),
  ),
  tunnels: v.optional(cellsSchema),
  raised: v.optional(cellsSchema),
  powered: v.optional(cellsSchema),
  /** Where fliers turn, on their way from the first gate to the core. */
  flyway: v.optional(cellsSchema),
});
export type Track = v.InferOutput<typeof trackSchema>;

export function isAmong(cells: readonly Cell[] | undefined, cell: Cell): boolean {
  return cells?.some((other) => sameCell(other, cell)) ?? false;
}

/** The main route, and then each branch. */
export function roadsOf({ route, branches = [] }: Track): (readonly Cell[])[] {
  return [route, ...branches.map((branch) => branch.route)];
}

export function isOnRoad(track: Track, cell: Cell): boolean {
  return roadsOf(track).some((road) => isAmong(road, cell));
}

export function plotKindAt(track: Track, cell: Cell): PlotKind | undefined {
  return PLOT_KINDS.find((kind) => isAmong(track[kind], cell));
}

/** The first cell of each branch of one kind, with the branch's index. */
export function mouthsOf({ branches = [] }: Track, kind: BranchKind): (Cell & { branch: number })[] {
  return branches.flatMap(({ kind: own, route: [cell] }, branch) =>
    own === kind && cell ? [{ ...cell, branch }] : [],
  );
}

/** A group's `gate` is an index into these. */
export function gatesOf(track: Track): Cell[] {
  return [...track.route.slice(0, 1), ...mouthsOf(track, 'entrance')];
}

export function flightOf({ route, flyway = [] }: Track): Cell[] {
  return [...route.slice(0, 1), ...flyway, ...route.slice(-1)];
}

function branchProblems(track: Track): Problem[] {
  const roads = roadsOf(track);
  return (track.branches ?? []).flatMap(({ kind, route }, index): Problem[] => {
    const path = `track.branches.${index}.route`;
    const broken = routeProblems({ ...track, route }, path);
    if (broken.length > 0) return broken;
    const [first, last] = [route[0] as Cell, route.at(-1) as Cell];
    const earlier = roads.slice(0, index + 1);
    if (!earlier.some((road) => isAmong(road, last)))
      return [{ path, message: t('A branch must end on the main road or an earlier branch'), place: last }];
    if (kind === 'entrance') return [];
    if (!earlier.some((road) => isAmong(road.slice(1, -1), first)))
      return [
        { path, message: t('It must start partway along the main road or an earlier branch'), place: first },
      ];
    return earlier.some(([start]) => start && sameCell(start, first))
      ? [{ path, message: t('Two branches cannot start on one cell'), place: first }]
      : [];
  });
}

export function trackProblems(track: Track): Problem[] {
  const stray = track.plots.find((plot) => !isOnBoard(track, plot) || isOnRoad(track, plot));
  const strayProblems = stray && [
    {
      path: 'track.plots',
      message: t('The plot at ({x}, {y}) is on the road or off the board', stray),
      place: stray,
    },
  ];
  return [
    ...overLimit('towers', track.plots.length, 'track.plots'),
    ...routeProblems(track, 'track.route'),
    ...branchProblems(track),
    ...(strayProblems ?? []),
  ];
}

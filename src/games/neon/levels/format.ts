import * as v from 'valibot';
import { allCells, cornersSchema, MAX_SIDE, routeThrough, type Cell } from '../../../sim/geometry/board';
import { pickContent, unknownKind } from '../../../sim/levels/content';
import { LEVEL_FIELDS, type LevelFormat } from '../../../sim/levels/level';
import { overridesFor, withOverrides, type Overrides } from '../../../sim/levels/overrides';
import type { Problem } from '../../../sim/levels/Problem';
import { idSchema, listOf, wholeIn } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';
import { MISSION_ENEMIES, MISSION_TUNING, SPECIALISTS } from '../content/missions';
import { ENEMIES, TOWERS, TUNING } from '../content/roster';
import { DISTRICTS } from '../rules/mission/tuning';
import {
  DIFFICULTIES,
  MOST_TOWER_KINDS,
  setupProblems,
  setupSchema,
  wavesSchema,
  type NeonSetup,
} from '../rules/setup';
import { BRANCH_KINDS, MOST_BRANCHES, type Track } from '../rules/track';
import { availableTowers, tierOf } from '../rules/tuning';

const allEnemies = (): typeof ENEMIES => [...ENEMIES, ...MISSION_ENEMIES];
const coordinate = wholeIn(0, MAX_SIDE - 1);

const rowSchema = v.pipe(
  v.string(),
  v.regex(/^[o^+#=.]{2,32}$/, () =>
    t(
      'A row is 2 to 32 cells: “o” for a plot, “^” a raised one, “+” a powered one, “#” the road, “=” a tunnel and “.” none of them',
    ),
  ),
);

const mapSchema = v.strictObject({
  /** The corners of the road, from where enemies enter to the core. */
  route: cornersSchema,
  branches: v.optional(
    listOf(v.strictObject({ kind: v.picklist(BRANCH_KINDS), route: cornersSchema }), 0, MOST_BRANCHES),
  ),
  /** Where fliers turn, on their way from the first gate to the core. */
  flyway: v.optional(listOf(v.strictTuple([coordinate, coordinate]), 0, 20)),
  /** A picture of the roof. Only its plots and tunnels are read: the road is drawn in to make it easier to edit. */
  plots: v.pipe(
    listOf(rowSchema, 2, MAX_SIDE),
    v.checkItems(
      (row, _, rows) => row.length === rows[0]?.length,
      () => t('Every row must be as long as the first'),
    ),
  ),
});
export type TrackMap = v.InferOutput<typeof mapSchema>;

const levelSchema = v.strictObject({
  ...LEVEL_FIELDS,
  trackName: idSchema,
  difficulty: v.picklist(DIFFICULTIES),
  /** With one, the level is a mission: its towers specialise, and the player has abilities. */
  district: v.optional(v.picklist(DISTRICTS)),
  track: mapSchema,
  /** The towers on offer. The enemies are those that its waves name. */
  towers: listOf(idSchema, 1, MOST_TOWER_KINDS),
  waves: wavesSchema,
});
export type NeonLevel = v.InferOutput<typeof levelSchema>;

export function trackOf({ route, branches, flyway, plots }: TrackMap): Track {
  const board = { columns: plots[0]?.length ?? 0, rows: plots.length, route: routeThrough(route) };
  const marked = (marks: string): Cell[] =>
    allCells(board).filter(({ x, y }) => marks.includes(plots[y]?.[x] ?? '.'));
  const lists = {
    branches: branches?.map(({ kind, route }) => ({ kind, route: routeThrough(route) })),
    flyway: flyway?.map(([x, y]) => ({ x, y })),
    tunnels: marked('='),
    raised: marked('^'),
    powered: marked('+'),
  };
  return {
    ...board,
    plots: marked('o^+'),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list?.length)),
  };
}

/** Those that the waves name, and what they carry. */
function enemiesOf({ waves }: NeonLevel, overrides: Overrides): string[] {
  const named = [...new Set(waves.flatMap(({ groups }) => groups.map(({ kind }) => kind)))];
  const cargo = named.flatMap((kind) => {
    const own = overridesFor(overrides, kind);
    const held =
      overridesFor(own, 'carries').kind ??
      allEnemies().find(({ id }) => id === (own.like ?? kind))?.carries?.kind;
    return typeof held === 'string' ? [held] : [];
  });
  return [...named, ...cargo];
}

/** Those on offer and, in a mission, what they can become. */
function towersOf({ towers, district }: NeonLevel, overrides: Overrides): string[] {
  const own = Object.keys(overrides).map((id) => ({ id, from: overridesFor(overrides, id).from }));
  const specialists = [...SPECIALISTS, ...own].filter(
    ({ from }) => district && towers.some((kind) => kind === from),
  );
  return [...towers, ...specialists.map(({ id }) => id)];
}

function resolve(level: NeonLevel): object {
  const { trackName, difficulty, district, track, waves, tuning } = level;
  const [towers, enemies] = [overridesFor(tuning, 'towers'), overridesFor(tuning, 'enemies')];
  const content = {
    towers: pickContent([...TOWERS, ...SPECIALISTS], towersOf(level, towers), towers),
    enemies: pickContent(allEnemies(), enemiesOf(level, enemies), enemies),
  };
  return {
    trackName,
    difficulty,
    ...(district && { district }),
    track: trackOf(track),
    waves,
    tuning: withOverrides({ ...TUNING, ...(district && MISSION_TUNING), ...content }, tuning),
  };
}

function levelProblems({ track, tuning }: NeonSetup, level: NeonLevel): Problem[] {
  const affordable = availableTowers(tuning).some(
    (kind) => tierOf(tuning, { kind, tier: 0 }).cost <= tuning.startingCredits,
  );
  return [
    ...level.towers.flatMap((kind, index) => unknownKind(tuning.towers, kind, `towers.${index}`)),
    ...(track.plots.length === 0
      ? [{ path: 'track.plots', message: t('There is no plot to build on') }]
      : []),
    ...(affordable
      ? []
      : [{ path: 'tuning.startingCredits', message: t('The player cannot afford a first tower') }]),
  ];
}

export const LEVEL_FORMAT: LevelFormat<NeonSetup, NeonLevel> = {
  levelSchema,
  setupSchema,
  resolve,
  setupProblems,
  levelProblems,
};

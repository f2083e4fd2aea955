import * as v from 'valibot';
import { allCells, cornersSchema, MAX_SIDE, routeThrough } from '../../../sim/geometry/board';
import { pickContent, unknownKind } from '../../../sim/levels/content';
import { LEVEL_FIELDS, type LevelFormat } from '../../../sim/levels/level';
import { overridesFor, withOverrides } from '../../../sim/levels/overrides';
import type { Problem } from '../../../sim/levels/Problem';
import { idSchema, listOf } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';
import { ENEMIES, TOWERS, TUNING } from '../content/roster';
import {
  DIFFICULTIES,
  MOST_TOWER_KINDS,
  setupProblems,
  setupSchema,
  wavesSchema,
  type NeonSetup,
  type Track,
} from '../rules/setup';
import { availableTowers, tierOf } from '../rules/tuning';

const rowSchema = v.pipe(
  v.string(),
  v.regex(/^[o#.]{2,32}$/, () =>
    t('A row is 2 to 32 cells: “o” for a plot, “#” for the road and “.” for neither'),
  ),
);

const mapSchema = v.strictObject({
  /** The corners of the road, from where enemies enter to the core. */
  route: cornersSchema,
  /** A picture of the roof. Only its plots are read: the road is drawn in to make it easier to edit. */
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
  track: mapSchema,
  /** The towers on offer. The enemies are those that its waves name. */
  towers: listOf(idSchema, 1, MOST_TOWER_KINDS),
  waves: wavesSchema,
});
export type NeonLevel = v.InferOutput<typeof levelSchema>;

export function trackOf({ route, plots }: TrackMap): Track {
  const board = { columns: plots[0]?.length ?? 0, rows: plots.length, route: routeThrough(route) };
  return { ...board, plots: allCells(board).filter(({ x, y }) => plots[y]?.[x] === 'o') };
}

function resolve({ trackName, difficulty, track, towers, waves, tuning }: NeonLevel): object {
  const enemies = waves.flatMap(({ groups }) => groups.map(({ kind }) => kind));
  const content = {
    towers: pickContent(TOWERS, towers, overridesFor(tuning, 'towers')),
    enemies: pickContent(ENEMIES, enemies, overridesFor(tuning, 'enemies')),
  };
  return {
    trackName,
    difficulty,
    track: trackOf(track),
    waves,
    tuning: withOverrides({ ...TUNING, ...content }, tuning),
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

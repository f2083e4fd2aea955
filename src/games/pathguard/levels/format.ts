import * as v from 'valibot';
import { cornersSchema, MAX_SIDE, routeThrough } from '../../../sim/geometry/board';
import { pickContent } from '../../../sim/levels/content';
import { LEVEL_FIELDS, type LevelFormat } from '../../../sim/levels/level';
import { overridesFor, withOverrides } from '../../../sim/levels/overrides';
import type { Problem } from '../../../sim/levels/Problem';
import { wholeIn } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';
import { ENEMIES, TUNING } from '../content/tuning';
import { MODES, setupProblems, setupSchema, type PathguardSetup } from '../rules/setup';
import { GENERATED_BOARD, generateRoute } from './generateRoute';

const side = wholeIn(2, MAX_SIDE);

const levelSchema = v.strictObject({
  ...LEVEL_FIELDS,
  mode: v.picklist(MODES),
  /** `generated` gives each seed a route of its own. */
  board: v.lazy((board) =>
    typeof board === 'string'
      ? v.literal('generated')
      : v.strictObject({ columns: side, rows: side, route: cornersSchema }),
  ),
});
export type PathguardLevel = v.InferOutput<typeof levelSchema>;

function resolve({ mode, board, tuning }: PathguardLevel, seed: number): object {
  const { pattern } = overridesFor(tuning, 'waves');
  const kinds = Array.isArray(pattern) ? pattern.map(String) : TUNING.waves.pattern;
  const enemies = pickContent(ENEMIES, kinds, overridesFor(tuning, 'enemies'));
  return {
    mode,
    board:
      board === 'generated'
        ? { ...GENERATED_BOARD, route: generateRoute(seed, GENERATED_BOARD.columns, GENERATED_BOARD.rows) }
        : { ...board, route: routeThrough(board.route) },
    tuning: withOverrides({ ...TUNING, enemies }, tuning),
  };
}

function levelProblems({ tuning }: PathguardSetup): Problem[] {
  return tuning.startingCoins < tuning.tower.cost && tuning.waveReward === 0
    ? [{ path: 'tuning.startingCoins', message: t('The player can never afford a tower') }]
    : [];
}

export const LEVEL_FORMAT: LevelFormat<PathguardSetup, PathguardLevel> = {
  levelSchema,
  setupSchema,
  resolve,
  setupProblems,
  levelProblems,
};

import * as v from 'valibot';
import { LEVEL_FIELDS, type LevelFormat } from '../../../../sim/levels/level';
import { withOverrides } from '../../../../sim/levels/overrides';
import { TUNING } from '../../content/puzzle';
import { levelProblems, setupProblems } from '../../rules/puzzle/problems';
import { courseSchema, setupSchema, type PuzzleSetup } from '../../rules/puzzle/setup';

const levelSchema = v.strictObject({ ...LEVEL_FIELDS, ...courseSchema.entries });
export type PuzzleLevel = v.InferOutput<typeof levelSchema>;

export const PUZZLE_FORMAT: LevelFormat<PuzzleSetup, PuzzleLevel> = {
  levelSchema,
  setupSchema,
  resolve: ({ mode, world, rails, pieces, medals, tuning }) => ({
    mode,
    world,
    rails,
    pieces,
    medals,
    tuning: withOverrides(TUNING, tuning),
  }),
  setupProblems,
  levelProblems,
};

import * as v from 'valibot';
import { LEVEL_FIELDS, type LevelFormat } from '../../../sim/levels/level';
import { withOverrides } from '../../../sim/levels/overrides';
import type { Problem } from '../../../sim/levels/Problem';
import { t } from '../../../sim/text';
import { TUNING } from '../content/tuning';
import { Rail } from '../rules/Rail';
import { courseSchema, setupProblems, setupSchema, type Gate, type MagnetSetup } from '../rules/setup';

const levelSchema = v.strictObject({ ...LEVEL_FIELDS, ...courseSchema.entries });
export type MagnetLevel = v.InferOutput<typeof levelSchema>;

function resolve({ number, name, parSeconds, path, drift, pull, gates, tuning }: MagnetLevel): object {
  return {
    level: { number, name, parSeconds, path, drift, pull, gates },
    tuning: withOverrides(TUNING, tuning),
  };
}

function gateProblem(gate: Gate, gates: readonly Gate[], rail: Rail): string | undefined {
  if (gate.kind === 'switch' && gate.padAt >= gate.at)
    return t('The pad is not before its gate, so the ball cannot reach it');
  if (gate.at === rail.pieces.length - 1) return t('A gate cannot stand on the goal');
  return gates.find(({ at }) => at === gate.at) === gate ? undefined : t('Another gate already stands here');
}

function levelProblems({ level: { path, gates } }: MagnetSetup): Problem[] {
  const rail = new Rail(path);
  const cells = rail.pieces.map(({ middle }) => {
    const { x, y } = rail.locate(middle, { x: 0, y: 0 });
    return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
  });
  const crossing = cells.find(
    (cell, index) => cells.findIndex(({ x, y }) => x === cell.x && y === cell.y) < index,
  );
  return [
    ...(crossing
      ? [{ path: 'path', message: t('The rail runs into itself at ({x}, {y})', crossing), place: crossing }]
      : []),
    ...gates.flatMap((gate, index) => {
      const message = gateProblem(gate, gates, rail);
      return message ? [{ path: `gates.${index}`, message, place: cells[gate.at] }] : [];
    }),
  ];
}

export const LEVEL_FORMAT: LevelFormat<MagnetSetup, MagnetLevel> = {
  levelSchema,
  setupSchema,
  resolve,
  setupProblems,
  levelProblems,
};

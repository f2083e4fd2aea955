import * as v from 'valibot';
import type { BaseSetup, LevelDocument } from '../../sim/levels/level';
import { isTable, overridesFor, unusedOverrides, type Overrides } from '../../sim/levels/overrides';
import { describeIssue } from '../../sim/levels/schemas';
import type { Rules } from '../../sim/state/Rules';
import { t } from '../../sim/text';
import { setAt, type Refusal } from './fields';

function setupOf(rules: Rules, level: LevelDocument): v.SafeParseResult<v.GenericSchema<unknown, BaseSetup>> {
  const origin = { id: level.id, revision: level.revision };
  return v.safeParse(
    rules.setupSchema,
    { origin, seed: 1, ...rules.resolve(level, 1) },
    { abortEarly: true },
  );
}

function tuningOf(rules: Rules, level: LevelDocument): Overrides {
  return (rules.resolve(level, 1) as { tuning: Overrides }).tuning;
}

/** The paths of a level's figures that have nothing to apply to, such as those of an enemy that no longer comes. */
function orphansOf(rules: Rules, level: LevelDocument): string[] {
  const [plain, full] = [tuningOf(rules, { ...level, tuning: {} }), tuningOf(rules, level)];
  const isKind = (entry: unknown): boolean => isTable(entry) && 'order' in entry;
  return Object.keys(level.tuning).flatMap((table) => {
    if (!Object.hasOwn(plain, table)) return [table];
    const holdsKinds = Object.values(overridesFor(plain, table)).every(isKind);
    const named = holdsKinds ? Object.keys(overridesFor(level.tuning, table)) : [];
    return named.filter((id) => !isKind(overridesFor(full, table)[id])).map((id) => `${table}.${id}`);
  });
}

function refusalFor([issue]: readonly [v.BaseIssue<unknown>, ...unknown[]]): string {
  return t('That would pass a limit. {path}: {cause}', {
    path: v.getDotPath(issue) ?? '',
    cause: describeIssue(issue),
  });
}

/** After an edit: drops the figures of what the level no longer has. Refuses a level that is outside its game's ranges. */
export function tidy(rules: Rules, level: LevelDocument): Refusal {
  const shaped = v.safeParse(rules.levelSchema, level, { abortEarly: true });
  if (!shaped.success) return refusalFor(shaped.issues);
  let parsed = setupOf(rules, shaped.output);
  if (!parsed.success && isTable(level.tuning)) {
    for (const path of orphansOf(rules, shaped.output)) setAt(level.tuning, path, undefined);
    parsed = setupOf(rules, { ...shaped.output, tuning: level.tuning });
  }
  if (!parsed.success) return refusalFor(parsed.issues);
  for (const path of unusedOverrides(parsed.output.tuning, level.tuning, 'tuning'))
    setAt(level, path, undefined);
}

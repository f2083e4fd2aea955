import * as v from 'valibot';
import { hashData } from '../state/hash';
import { choose, type Rules } from '../state/Rules';
import { t } from '../text';
import { createSetup, LEVEL_FORMAT, type Level, type LevelDocument, customLevelId } from './level';
import { isTable, overridesFor, unusedOverrides } from './overrides';
import { describeProblem, type Problem } from './Problem';
import { describeIssue, parseOrExplain } from './schemas';

const MOST_PROBLEMS_SHOWN = 10;
const MAX_DEPTH = 12;

function problemsOf(issues: readonly v.BaseIssue<unknown>[]): Problem[] {
  return issues.map((issue) => ({ path: v.getDotPath(issue) ?? '', message: describeIssue(issue) }));
}

function isTooDeep(value: unknown, depth = 0): boolean {
  return (
    isTable(value) && (depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1)))
  );
}

/** A setup may nest a level's fields deeper than the document does. */
function inDocument(level: LevelDocument, problem: Problem): Problem {
  const keys = problem.path.split('.');
  const first = keys.findIndex((key) => Object.hasOwn(level, key));
  return { ...problem, path: keys.slice(Math.max(first, 0)).join('.') };
}

/** A new kind whose `like` names nothing lacks every figure, and one problem says so better than a list of them. */
function blameLikes({ tuning }: LevelDocument, problems: Problem[]): Problem[] {
  const unmatched = Object.keys(tuning).flatMap((table) =>
    Object.keys(overridesFor(tuning, table)).flatMap((id) => {
      const { like } = overridesFor(overridesFor(tuning, table), id);
      const path = `tuning.${table}.${id}`;
      const isBare = problems.some(
        (problem) => problem.path.startsWith(`${path}.`) && problem.message === t('Missing'),
      );
      if (!isBare) return [];
      const message =
        typeof like === 'string'
          ? t('There is no kind called “{kind}”', { kind: like.slice(0, 40) })
          : t('A new kind needs either this, to name the kind that it copies, or every figure of its own');
      return [{ path: `${path}.like`, message }];
    }),
  );
  return unmatched.length > 0 ? unmatched : problems;
}

function problemsInPlay(rules: Rules, level: LevelDocument): Problem[] {
  const origin = { id: level.id, revision: level.revision };
  const parsed = v.safeParse(rules.setupSchema, { origin, seed: 1, ...rules.resolve(level, 1) });
  if (!parsed.success) return blameLikes(level, problemsOf(parsed.issues));
  const setup = parsed.output;
  const unused = unusedOverrides(setup.tuning, level.tuning, 'tuning').map((path) => ({
    path,
    message: t('There is no such field, or the level does not use it'),
  }));
  const broken = rules.setupProblems(setup);
  return [...unused, ...(broken.length > 0 ? broken : rules.levelProblems(setup, level))];
}

/** Everything that is wrong with a level document of this game: first its shape, and then what it means. */
export function validate(rules: Rules, json: unknown): Problem[] {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(LEVEL_FORMAT)) }), json))
    return [{ path: 'format', message: t('This level comes from a newer release') }];
  if (v.is(v.object({ commands: v.array(v.unknown()) }), json))
    return [{ path: '', message: t('That is a run, not a level') }];
  if (v.is(v.object({ game: v.pipe(v.string(), v.notValue(rules.id)) }), json))
    return [
      {
        path: 'game',
        message: t('This level is for “{game}”, not {id}', { game: json.game.slice(0, 40), id: rules.id }),
      },
    ];
  if (isTooDeep(json))
    return [{ path: '', message: t('A level may nest at most {limit} deep', { limit: MAX_DEPTH }) }];
  const parsed = v.safeParse(rules.levelSchema, json);
  if (!parsed.success) return problemsOf(parsed.issues);
  return problemsInPlay(rules, parsed.output).map((problem) => inDocument(parsed.output, problem));
}

export function gameOfLevel(games: readonly Rules[], json: unknown): Rules {
  const { game } = parseOrExplain(v.object({ game: v.string() }), json, 'level');
  return choose('game', game, games, ({ id }) => id);
}

export function hashOfPlay(level: LevelDocument): string {
  const play = { ...level, id: '', revision: 0, name: '' };
  for (const field of ['$schema', 'problem', 'author', 'clear'] as const) delete play[field];
  return hashData(play);
}

/** A checked document as a player's level, which is filed under a hash of what affects play. */
export function customLevel(rules: Rules, document: LevelDocument): Level {
  const { id, revision, name } = document;
  const origin = { id: customLevelId(hashOfPlay(document)), revision, name };
  return { id, document, pack: undefined, createSetup: (seed) => createSetup(rules, document, seed, origin) };
}

/**
 * Throws with its problems, if it has any. Unless it plays exactly as a shipped level does, its runs are filed under
 * a hash of what affects play, whatever id it gives itself.
 */
export function readLevel(rules: Rules, json: unknown): Level {
  const problems = validate(rules, json).slice(0, MOST_PROBLEMS_SHOWN);
  if (problems.length > 0)
    throw new RangeError([t('This level cannot be played.'), ...problems.map(describeProblem)].join('\n'));
  const document = v.parse(rules.levelSchema, json);
  const hash = hashOfPlay(document);
  const shipped = rules.levels.find((level) => hashOfPlay(level.document) === hash);
  return shipped ? { ...shipped, id: document.id, document } : customLevel(rules, document);
}

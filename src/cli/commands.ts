import path from 'node:path';
import { parseArgs } from 'node:util';
import { ALL_RULES } from '../games/headless';
import { balance } from '../sim/bots/balance';
import { SKILLS } from '../sim/bots/bot';
import { rate } from '../sim/bots/rating';
import { solve } from '../sim/bots/solver';
import { playTrial } from '../sim/bots/trial';
import { compareVariants } from '../sim/bots/variants';
import type { Level } from '../sim/levels/level';
import { describeProblem } from '../sim/levels/Problem';
import { gameOfLevel, readLevel, validate } from '../sim/levels/validate';
import { readRecord, toRecord, type RunRecord } from '../sim/replay/record';
import { verify } from '../sim/replay/Timeline';
import { Review } from '../sim/review/Review';
import { surveyRun } from '../sim/review/survey';
import { MAX_SEED } from '../sim/state/Random';
import { choose, starsOf, type Rules } from '../sim/state/Rules';
import { formatClock } from '../sim/state/ticks';
import { findLevel, findLevels, readLevelJson, readRun, writeLevel, writeRun } from './files';
import { playOnThreads, rateOnThreads, reviewOnThreads } from './pool';
import { print } from './print';
import { serve } from './serve';
import { formatComparison, formatLevels, formatRating, formatReport, formatReview } from './table';

const USAGE = `Usage:
  pathguard [--port N]
      Serve the games on this machine.
  pathguard levels <game> [--json]
      List a game's levels.
  pathguard export <game> --level L --out FILE
      Write a level as a file that can be edited.
  pathguard solve FILE [--seed N] --out RUN
      Save a winning run of a level file. Exits with 1 if it finds none.
  pathguard rate FILE [--json]
      Have bots rate a level file's difficulty from 1 to 5. Exits with 1 if it has problems.
  pathguard balance <game> [--runs N] [--seed N] [--skill S] [--level L] [--set path=value]... [--variants] [--json]
      Let bots play, and report how they did. --variants reports what each tower or card is worth.
  pathguard record <game> --skill S --seed N --out FILE [--level L] [--set path=value]...
      Save one bot's run.
  pathguard review FILE|LINK [--out RUN] [--json]
      Have bots find where a run was lost. --out saves the solver's rescue, and exits with 1 if there is none.
  pathguard verify FILE|LINK [--json]
      Play a saved run again. Exits with 1 if it does not end as it claims.

L is a level's id or a level file, and for balance also a pack. --course takes an original level's id, or for balance "all".
Games: ${ALL_RULES.map(({ id }) => id).join(', ')}. Skills: ${SKILLS.join(', ')}.`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const trialOptions = {
  seed: text,
  skill: text,
  course: text,
  level: text,
  set: { type: 'string', multiple: true },
} as const;
const MAX_RUNS = 100_000;

function wholeNumber(option: string, value: string, min: number, max: number): number {
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw new RangeError(`--${option} takes a whole number from ${min} to ${max}, not "${value}".`);
}

function onlyArgument(what: string, [first, extra]: readonly string[]): string {
  if (first === undefined) throw new Error(`Name a ${what}.\n\n${USAGE}`);
  if (extra !== undefined) throw new Error(`Unexpected "${extra}": name one ${what}.`);
  return first;
}

function chooseGame(positionals: readonly string[]): Rules {
  return choose('game', onlyArgument('game', positionals), ALL_RULES, ({ id }) => id);
}

function choosePlayer({ baselines }: Rules, name: string): string {
  return choose('skill', name, [...SKILLS, ...baselines.map((baseline) => baseline.name)], String);
}

/** The original levels that `--course` names. Without it, the ones that the game is balanced on. */
function coursesOf(rules: Rules, { course, level }: { course?: string; level?: string }): Level[] {
  if (course !== undefined && level !== undefined) throw new Error('Give --level or --course, not both.');
  const originals = rules.levels.filter(({ pack }) => pack === 'original');
  if (course === undefined) return originals.filter(({ id }) => rules.balancedLevels?.includes(id) ?? true);
  return [choose('course', course, originals, ({ id }) => id)];
}

function describe(summary: object): string {
  return Object.entries(summary)
    .map(([name, value]) => `${name} ${typeof value === 'number' ? Number(value.toFixed(2)) : String(value)}`)
    .join(', ');
}

async function balanceCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...trialOptions, runs: text, variants: flag, json: flag },
  });
  const rules = chooseGame(positionals);
  const all = values.course === 'all' && values.level === undefined;
  const courses = all ? await findLevels(rules, 'original') : coursesOf(rules, values);
  const request = {
    runs: wholeNumber('runs', values.runs ?? '120', 1, MAX_RUNS),
    seed: wholeNumber('seed', values.seed ?? '1', 0, MAX_SEED),
    skill: values.skill === undefined ? undefined : choosePlayer(rules, values.skill),
    levels: values.level === undefined ? courses : await findLevels(rules, values.level),
    changes: values.set ?? [],
  };
  function show<Findings>(findings: Findings, format: (findings: Findings) => string): Promise<void> {
    return print(values.json ? JSON.stringify(findings, undefined, 2) : format(findings));
  }
  if (values.variants) await show(await compareVariants(rules, request, playOnThreads), formatComparison);
  else {
    const began = performance.now();
    const report = await balance(rules, request, playOnThreads);
    await show({ ...report, seconds: Math.round(performance.now() - began) / 1000 }, formatReport);
  }
  return 0;
}

async function recordCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...trialOptions, out: text },
  });
  const { skill, seed, out, set = [] } = values;
  const rules = chooseGame(positionals);
  if (!skill || !seed || !out) throw new Error('record needs --skill, --seed and --out.');
  const [course] = coursesOf(rules, values);
  const level = values.level === undefined ? (course as Level) : await findLevel(rules, values.level);
  const run = playTrial(
    rules,
    { player: choosePlayer(rules, skill), level, changes: set },
    wholeNumber('seed', seed, 0, MAX_SEED),
  );
  await writeRun(out, toRecord(run));
  await print(`Wrote ${out}: ${describe(run.state.summary())}`);
  return 0;
}

async function levelsCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: flag } });
  const rules = chooseGame(positionals);
  const levels = rules.levels.map(({ id, pack, document: { name, revision } }) => ({
    id,
    pack,
    name,
    revision,
  }));
  await print(values.json ? JSON.stringify(levels, undefined, 2) : formatLevels(rules));
  return 0;
}

async function exportCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { level: text, out: text },
  });
  const rules = chooseGame(positionals);
  if (!values.level || !values.out) throw new Error('export needs --level and --out.');
  const level = await findLevel(rules, values.level);
  await writeLevel(values.out, level);
  await print(`Wrote ${values.out}: ${rules.id} level ${level.id}, revision ${level.document.revision}`);
  return 0;
}

async function solveCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { seed: text, out: text },
  });
  const file = onlyArgument('level file', positionals);
  if (!values.out) throw new Error('solve needs --out.');
  const json = await readLevelJson(file);
  const rules = gameOfLevel(ALL_RULES, json);
  const level = readLevel(rules, json);
  const setup = level.createSetup(wholeNumber('seed', values.seed ?? '1', 0, MAX_SEED));
  const run = solve(rules, setup, level.pack ? [] : ['custom']);
  if (!run) {
    await print(
      rules.isEndless?.(setup)
        ? 'This level is endless, so it cannot be won. "pathguard record" saves a run of it.'
        : 'The solver found no way to win.',
    );
    return 1;
  }
  await writeRun(values.out, toRecord(run));
  await print(
    `Wrote ${values.out}: ${starsOf(rules, run.state)} of ${rules.topStars} stars, ${describe(run.state.summary())}`,
  );
  return 0;
}

async function rateCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: flag } });
  const json = await readLevelJson(onlyArgument('level file', positionals));
  const rules = gameOfLevel(ALL_RULES, json);
  const problems = validate(rules, json);
  if (problems.length > 0) {
    const report = { problems, difficulty: null, skills: {} };
    await print(
      values.json ? JSON.stringify(report, undefined, 2) : problems.map(describeProblem).join('\n'),
    );
    return 1;
  }
  const level = readLevel(rules, json);
  const rating = rate(await rateOnThreads(level.document));
  const { difficulty, skills } = rating;
  const isEndless = rules.isEndless?.(level.createSetup(1)) ?? false;
  await print(
    values.json
      ? JSON.stringify({ problems, difficulty, skills }, undefined, 2)
      : formatRating(rating, isEndless),
  );
  return 0;
}

async function reviewCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { out: text, json: flag },
  });
  const source = onlyArgument('file or link', positionals);
  if (values.out !== undefined && path.resolve(values.out) === path.resolve(source))
    throw new Error('--out names the run that is being reviewed. Choose another file.');
  const json = await readRun(source);
  const record = readRecord(json, ALL_RULES);
  const { ok, summary, divergence } = verify(record);
  if (!ok) throw new RangeError(`The run does not play as it claims. ${divergence}`);
  const review = new Review(surveyRun(record));
  const wantsRescue = values.out !== undefined && summary.outcome === 'lost';
  const rescue = await reviewOnThreads(review, json as RunRecord, wantsRescue);
  const points = review.points.map(({ tick, chance, secondsBehind }) => ({ tick, chance, secondsBehind }));
  const turningTick = review.turn?.from.tick ?? null;
  await print(values.json ? JSON.stringify({ points, turningTick }, undefined, 2) : formatReview(review));
  if (values.out === undefined) return 0;
  if (rescue) await writeRun(values.out, rescue.solution);
  const outcome = rescue
    ? `Wrote ${values.out}: the solver takes over at ${formatClock(rescue.puzzle.rescue?.tick ?? 0)}.`
    : wantsRescue
      ? 'The solver found no win from any point, so this defeat cannot be rescued.'
      : 'This run is not a defeat, so there is nothing to rescue.';
  if (values.json) console.error(outcome);
  else await print(outcome);
  return rescue ? 0 : 1;
}

async function verifyCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: flag } });
  const verdict = verify(readRecord(await readRun(onlyArgument('file or link', positionals)), ALL_RULES));
  const finding = verdict.ok
    ? 'The run plays as it claims.'
    : `The run does not play as it claims. ${verdict.divergence}`;
  await print(
    values.json ? JSON.stringify(verdict) : `${finding}\n${describe(verdict.summary)}\nhash ${verdict.hash}`,
  );
  return verdict.ok ? 0 : 1;
}

async function serveCommand(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { port: text } });
  await print(`Pathguard is at ${await serve(wholeNumber('port', values.port ?? '8080', 0, 65_535))}`);
  return 0;
}

const COMMANDS = Object.entries({
  levels: levelsCommand,
  export: exportCommand,
  solve: solveCommand,
  rate: rateCommand,
  balance: balanceCommand,
  record: recordCommand,
  review: reviewCommand,
  verify: verifyCommand,
});

/** Resolves to the exit code. */
export async function runCommand(args: string[]): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) {
    await print(USAGE);
    return 0;
  }
  const [name, ...rest] = args;
  if (name === undefined || name.startsWith('-')) return serveCommand(args);
  const [, command] = choose('command', name, COMMANDS, ([known]) => known);
  return command(rest);
}

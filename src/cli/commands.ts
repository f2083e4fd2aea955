import { existsSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { ALL_RULES } from '../games/headless';
import { parseSkill, SKILLS } from '../sim/bots/bot';
import { checkLimits, checkSize, readRecord, toRecord } from '../sim/replay/record';
import { readShared } from '../sim/replay/sharing';
import { verify } from '../sim/replay/Timeline';
import { MAX_SEED } from '../sim/state/Random';
import { choose, type Rules } from '../sim/state/Rules';
import { balance } from './balance';
import { playOnThreads } from './pool';
import { print } from './print';
import { serve } from './serve';
import { formatComparison, formatReport } from './table';
import { playTrial } from './trial';
import { compareVariants } from './variants';

const USAGE = `Usage:
  pathguard [--port N]
      Serve the games on this machine.
  pathguard balance <game> [--runs N] [--seed N] [--skill S] [--course C] [--set path=value]... [--variants] [--json]
      Let bots play, and report how they did. --variants reports what each tower or card is worth.
  pathguard record <game> --skill S --seed N --out FILE [--course C] [--set path=value]...
      Save one bot's run.
  pathguard verify FILE|LINK [--json]
      Play a saved run again. Exits with 1 if it does not end as it claims.

Games: ${ALL_RULES.map(({ id }) => id).join(', ')}. Skills: ${SKILLS.join(', ')}.`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const trialOptions = {
  seed: text,
  skill: text,
  course: text,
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
  const players = [...SKILLS, ...rules.baselines.map(({ name }) => name)];
  const request = {
    runs: wholeNumber('runs', values.runs ?? '120', 1, MAX_RUNS),
    seed: wholeNumber('seed', values.seed ?? '1', 0, MAX_SEED),
    skill: values.skill === undefined ? undefined : choose('skill', values.skill, players, String),
    level: values.course,
    changes: values.set ?? [],
  };
  function show<Findings>(findings: Findings, format: (findings: Findings) => string): Promise<void> {
    return print(values.json ? JSON.stringify(findings, undefined, 2) : format(findings));
  }
  if (values.variants) await show(await compareVariants(rules, request, playOnThreads), formatComparison);
  else await show(await balance(rules, request, playOnThreads), formatReport);
  return 0;
}

async function recordCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...trialOptions, out: text },
  });
  const { skill, seed, out, course, set = [] } = values;
  const rules = chooseGame(positionals);
  if (!skill || !seed || !out) throw new Error('record needs --skill, --seed and --out.');
  const run = playTrial(
    rules,
    { player: parseSkill(skill), level: course, changes: set },
    wholeNumber('seed', seed, 0, MAX_SEED),
  );
  await writeFile(out, `${JSON.stringify(toRecord(run))}\n`);
  await print(`Wrote ${out}: ${describe(run.state.summary())}`);
  return 0;
}

async function readRun(source: string): Promise<unknown> {
  if (/#\/replay|^\s*\d+\.\d+\./i.test(source) && !existsSync(source)) return readShared(source, 'That');
  checkSize((await stat(source)).size, source);
  return readShared(new TextDecoder().decode(await readFile(source)), source);
}

async function verifyCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: flag } });
  const json = await readRun(onlyArgument('file or link', positionals));
  if (v.is(v.object({ backup: v.number() }), json))
    throw new TypeError('That is a backup, not a run. Open it in the games, under Replays and backup.');
  checkLimits(json);
  const verdict = verify(readRecord(json, ALL_RULES));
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

const COMMANDS = Object.entries({ balance: balanceCommand, record: recordCommand, verify: verifyCommand });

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

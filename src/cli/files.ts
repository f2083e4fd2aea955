import { existsSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { formatLevel } from '../sim/levels/files';
import { PACKS, type Level } from '../sim/levels/level';
import { readLevel } from '../sim/levels/validate';
import { findCodes } from '../sim/replay/findCodes';
import { checkLimits, checkSize, isBackup, type RunRecord } from '../sim/replay/record';
import { parseJson, readShared } from '../sim/replay/sharing';
import { choose, type Rules } from '../sim/state/Rules';

async function readText(file: string): Promise<string> {
  checkSize((await stat(file)).size, file);
  return new TextDecoder().decode(await readFile(file));
}

export async function readJson(file: string): Promise<unknown> {
  return parseJson(await readText(file), file);
}

/** `source` is a level's file or link. */
export function readLevelJson(source: string): Promise<unknown> {
  return /#\/level/i.test(source) && !existsSync(source) ? readShared(source, 'That') : readJson(source);
}

/** `source` is a file, a link or a code. */
export async function readRun(source: string): Promise<unknown> {
  const pasted =
    !existsSync(source) &&
    (/#\/(replay|level)/i.test(source) || (findCodes(source).length > 0 && !source.endsWith('.json')));
  const json = await (pasted ? readShared(source, 'That') : readShared(await readText(source), source));
  if (isBackup(json))
    throw new TypeError('That is a backup, not a run. Open it in the games, under Replays and backup.');
  checkLimits(json);
  return json;
}

export async function writeRun(file: string, record: RunRecord): Promise<void> {
  await writeFile(file, `${JSON.stringify(record)}\n`);
}

export async function writeLevel(file: string, { document }: Level): Promise<void> {
  await writeFile(file, `${formatLevel(document)}\n`);
}

/** `name` is a level's id or a level file. */
export async function findLevel(rules: Rules, name: string): Promise<Level> {
  const isFile = !rules.levels.some(({ id }) => id === name) && (existsSync(name) || /[./\\]/.test(name));
  return isFile
    ? readLevel(rules, await readJson(name))
    : choose('level', name, rules.levels, ({ id }) => id);
}

/** `name` may also be a pack. */
export async function findLevels(rules: Rules, name: string): Promise<Level[]> {
  if (!PACKS.some((pack) => pack === name)) return [await findLevel(rules, name)];
  const levels = rules.levels.filter(({ pack }) => pack === name);
  if (levels.length === 0) throw new RangeError(`${rules.id} has no levels in the pack ${name}.`);
  return levels;
}

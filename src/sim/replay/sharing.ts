import type { Rules } from '../state/Rules';
import { t } from '../text';
import type { Version } from './codes/code2';
import type { Code } from './findCodes';
import { checkSize, OverLimitError, type RunRecord } from './record';

const NEWEST_CODE = 5;
/** Chat apps refuse a longer message. */
export const CHAT_LINK_LENGTH = 2000;
/** Mail and browsers may cut a longer link off. */
export const LONGEST_LINK = 8000;

// The codecs and their dictionaries load at first use.
const loadCode2 = (): Promise<typeof import('./codes/code2')> =>
  import(/* webpackChunkName: "links" */ './codes/code2');
const loadCode1 = (): Promise<typeof import('./codes/code1')> =>
  import(/* webpackChunkName: "links" */ './codes/code1');

/** Without those that left no trace. */
export function tracedCommands(
  { commands }: RunRecord,
  rules: Pick<Rules, 'supersedes'>,
): RunRecord['commands'] {
  return commands.filter(({ tick, command }, index) => {
    const next = commands[index + 1];
    return !(next?.tick === tick && rules.supersedes?.(next.command, command));
  });
}

/** A code holds any JSON object that has a list of commands. */
export async function encode<Shared extends Pick<RunRecord, 'commands'>>(shared: Shared): Promise<string> {
  const { pack } = await loadCode2();
  const { version, bytes } = pack(shared);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${version}.${data.length}.${data}`;
}

/** The code leaves out what replaying the run gives back: all but its last checkpoint, and commands that left no trace. */
export function encodeRun(record: RunRecord, rules: Pick<Rules, 'supersedes'>): Promise<string> {
  return encode({
    ...record,
    commands: tracedCommands(record, rules),
    checkpoints: record.checkpoints.slice(-1),
  });
}

/** A level's code has the author's commands at the top, where they pack well. This puts them back, and passes anything else. */
function restoreLevel(json: unknown): unknown {
  const { level, commands } = json as { level?: { clear?: object }; commands: unknown };
  return level?.clear ? { ...level, clear: { ...level.clear, commands } } : (level ?? json);
}

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new SyntaxError(t('{what} is not JSON in UTF-8, or it is cut off: {reason}', { what, reason }), {
      cause,
    });
  }
}

function cutOff(): RangeError {
  return new RangeError(t('This link is cut off. Copy all of it, or ask for it as a file.'));
}

async function decode({ version, length, data }: Code): Promise<unknown> {
  if (version > NEWEST_CODE) throw new RangeError(t('This link comes from a newer release.'));
  if (data.length < length) throw cutOff();
  const { unpack } = await (version === 1 ? loadCode1() : loadCode2());
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    return await unpack(
      Uint8Array.from(binary, (letter) => letter.charCodeAt(0)),
      version as Version,
    );
  } catch (cause) {
    if (cause instanceof OverLimitError) throw cause;
    throw new SyntaxError(t('This link is damaged. Copy it again, or ask for it as a file.'), { cause });
  }
}

/** Parses JSON, or any text with a link or a code in it. The result is not yet validated. `what` names the input in errors. */
export async function readShared(text: string, what: string): Promise<unknown> {
  checkSize(text.length, what);
  // A file with other text around it is not searched for codes, since its decimals would pass for one.
  if (text.trimStart().startsWith('{') || /"(rulesVersion|revision)"/.test(text))
    return parseJson(text, what);
  const { findCodes } = await import(/* webpackChunkName: "links" */ './findCodes');
  const failures: unknown[] = [];
  for (const code of findCodes(text)) {
    try {
      return restoreLevel(await decode(code));
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
  if (/#\/(replay|level)[/\d.\s]*$/i.test(text.slice(-40))) throw cutOff();
  throw new SyntaxError(t('{what} is not a run or a level, as a link, a code or a file.', { what }));
}

import * as v from 'valibot';
import { parseOrExplain } from '../levels/schemas';
import { columnsSchema, fromColumns, toColumns, type Row } from './columns';
import { checkCommandCount, checkSize, type RunRecord } from './record';

// A code is `<version>.<length>.<data>`. The data is deflated JSON in base64url; the length detects truncation.

const CODE_VERSION = 1;
/** Chat programs and mail truncate longer links. */
export const LONGEST_LINK = 8000;

const packedSchema = v.looseObject({ commands: columnsSchema, checkpoints: columnsSchema });

export async function encodeRun({ commands, checkpoints, ...rest }: RunRecord): Promise<string> {
  const rows = commands.map(({ tick, command }) => ({ tick, ...(command as Row) }));
  const packed = JSON.stringify({ ...rest, commands: toColumns(rows), checkpoints: toColumns(checkpoints) });
  const bytes = new Uint8Array(
    await new Response(
      new Blob([packed]).stream().pipeThrough(new CompressionStream('deflate')),
    ).arrayBuffer(),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${CODE_VERSION}.${data.length}.${data}`;
}

/** Throws as soon as the output passes the size limit, so a decompression bomb is never fully unpacked. */
async function inflate(data: string): Promise<string> {
  const damaged = (cause: unknown): never => {
    throw new SyntaxError('This link is damaged. Copy it again, or ask for the run as a file.', { cause });
  };
  if (data.length % 4 === 1) damaged(undefined);
  const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; ;) {
    const { value } = await reader.read().catch(damaged);
    if (!value) return new Blob(chunks).text();
    checkSize((size += value.length), 'Unpacked, this run');
    chunks.push(value);
  }
}

function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new SyntaxError(`${what} is not JSON in UTF-8, or it is cut off: ${(cause as Error).message}`, {
      cause,
    });
  }
}

async function decodeRun(text: string, what: string): Promise<unknown> {
  const code = text.replace(/%0[AD9]|%20|\s/gi, '').replace(/^.*?#\/replay\/?|^[<"'(]/is, '');
  const [, version, length, rest = ''] = /^(\d{1,3})\.(\d{1,8})\.([\w-]*)/.exec(code) ?? [];
  if (!version && !(/replay/i.test(text) && /^[\d.]*$/.test(code)))
    throw new SyntaxError(`${what} is not a run’s link, code or file.`);
  if (Number(version) > CODE_VERSION) throw new RangeError('This link comes from a newer release.');
  if (!(rest.length >= Number(length)))
    throw new RangeError('This link is cut off. Copy all of it, or ask for the run as a file.');

  const packed = parseOrExplain(
    packedSchema,
    parseJson(await inflate(rest.slice(0, Number(length))), 'This link'),
    'link',
  );
  checkCommandCount(Math.max(packed.commands.rows.length, packed.checkpoints.rows.length));
  const commands = fromColumns(packed.commands).map(({ tick, ...command }) => ({ tick, command }));
  return { ...packed, commands, checkpoints: fromColumns(packed.checkpoints) };
}

/** Parses a link, a bare code or JSON. The result is not yet validated. `what` names the input in errors. */
export async function readShared(text: string, what: string): Promise<unknown> {
  checkSize(text.length, what);
  return text.trimStart().startsWith('{') ? parseJson(text.trim(), what) : await decodeRun(text, what);
}

/** A code is `<version>.<length>.<data>`, with its data in base64url. The length shows where it ends. */
export interface Code {
  readonly version: number;
  readonly length: number;
  /** Shorter than `length` if the code is cut off. */
  readonly data: string;
}

const MOST_CODES = 8;
/** Mail that is forwarded through link scanners has its addresses encoded again by each. */
const MOST_ENCODINGS = 3;
const NAMED_CHARACTERS: Readonly<Record<string, string>> = { lowbar: '_', hyphen: '-', period: '.' };

function characterOf(code: number): string {
  return code < 128 ? String.fromCharCode(code) : '';
}

/** Undoes what chat apps, mail and editors do to a long word, and then drops all that cannot be part of a code. */
function clean(pasted: string): string {
  let text = pasted.normalize('NFKC').replace(/=\r?\n/g, '');
  for (let round = 0; round < MOST_ENCODINGS; round++)
    text = text.replace(/%([\da-f]{2})/gi, (_, hex: string) => characterOf(parseInt(hex, 16)));
  return (
    text
      .replace(/=(2E|2D|5F|20|C2=AD|E2=80=8B)/g, (_, hex: string) => characterOf(parseInt(hex, 16)))
      .replace(/&#(x[\da-f]{1,6}|\d{1,7});/gi, (_, code: string) => characterOf(Number(`0${code}`)))
      .replace(
        /&([a-z]{2,14});/gi,
        (_, name: string) => (Object.hasOwn(NAMED_CHARACTERS, name) ? NAMED_CHARACTERS[name] : '') ?? '',
      )
      .replace(/<\/?(wbr|br|p|div|span)( [^<>]{0,200}|\/)?>|\\[nrt]/gi, '')
      // Editors set two hyphens as a dash, and may use a hyphen that does not break.
      .replace(/[\u2013\u2014]/g, '--')
      .replace(/[\u2010\u2212]/g, '-')
      .replace(/[^\w.-]/g, '')
  );
}

/** Whatever looks like a code in some pasted text, in order. A link's own text may be a shortened copy of its address. */
export function findCodes(pasted: string): Code[] {
  const text = clean(pasted);
  const codes: Code[] = [];
  for (const { index, 1: head = '', 2: version, 3: length } of text.matchAll(/(?=(([1-9])\.(\d{2,8})\.))/g)) {
    const [data = ''] =
      /^[\w-]*/.exec(text.slice(index + head.length, index + head.length + Number(length))) ?? [];
    // A date or a version number in the same text is not a code.
    const introduced = index === 0 || /(replay|level)$/i.test(text.slice(Math.max(0, index - 6), index));
    if (introduced || (data.length > 20 && Number(length) > 20))
      codes.push({ version: Number(version), length: Number(length), data });
    if (codes.length === MOST_CODES) break;
  }
  return codes;
}

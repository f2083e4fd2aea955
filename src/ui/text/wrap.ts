/** Made when it is first needed, since that loads a dictionary. */
let words: Intl.Segmenter | undefined;
/** Japanese and Chinese, which have no spaces. */
const UNSPACED = /[\u3000-\u9fff\uff00-\uffef]/;
const NEVER_FIRST = /^[\s\p{Pe}\p{Pf}\p{Po}ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ]/u;
/** A number stays with its counter word. */
const NEVER_LAST = /[\p{Ps}\p{Pi}\d]$/u;

/** Cut wherever a line may break. A space stays with the piece before it. */
function piecesOf(text: string): string[] {
  if (!UNSPACED.test(text)) return text.split(/(?<= )/);
  const pieces: string[] = [];
  words ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  // Sentences are joined with spaces, which full-width stops do not need.
  for (const { segment } of words.segment(text.replace(/(?<=[。：！？]) /g, ''))) {
    const last = pieces.at(-1) ?? '';
    const mayBreak = last.endsWith(' ') || UNSPACED.test(last.slice(-1) + segment.charAt(0));
    const isJoined = last !== '' && (!mayBreak || NEVER_FIRST.test(segment) || NEVER_LAST.test(last));
    pieces.push(isJoined ? `${pieces.pop()}${segment}` : segment);
  }
  return pieces;
}

/** Breaks a text between words into lines no wider than `width`, in the canvas's current font. */
export function wrap(
  canvas: { measureText(text: string): { width: number } },
  text: string,
  width: number,
): string[] {
  const lines: string[] = [];
  for (const piece of piecesOf(text)) {
    const longer = `${lines.at(-1)}${piece}`;
    if (lines.length > 0 && canvas.measureText(longer.trimEnd()).width <= width)
      lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

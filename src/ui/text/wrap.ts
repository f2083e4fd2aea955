/** Breaks a text at spaces into lines no wider than `width`, in the canvas's current font. */
export function wrap(canvas: Pick<CanvasText, 'measureText'>, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && canvas.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

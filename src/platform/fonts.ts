export interface FontFile {
  readonly family: string;
  readonly weight: number;
  readonly url: string;
}

const loading = new Map<FontFile, Promise<FontFace>>();

/** The browser sets up a font, and the formatting of numbers, at first use. That can be done while the game's code is still arriving. */
function warmUp(files: readonly FontFile[]): void {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  for (const { family, weight } of files) {
    canvas.font = `${weight} 14px "${family}", sans-serif`;
    canvas.fillText(`${family} ${weight.toLocaleString()}`, 0, 0);
  }
  // Taking its picture makes the browser draw.
  canvas.canvas.transferToImageBitmap().close();
}

/** Babylon GUI measures a font once, so it has to be there first. If it fails, the system's font serves. */
export async function loadFonts(files: readonly FontFile[]): Promise<void> {
  for (const file of files.filter((candidate) => !loading.has(candidate))) {
    const face = new FontFace(file.family, `url("${file.url}")`, { weight: String(file.weight) });
    document.fonts.add(face);
    loading.set(file, face.load());
  }
  // Its Cyrillic letters are in another file, if that has been added.
  const cyrillic = files.map(({ family, weight }) => document.fonts.load(`${weight} 1em "${family}"`, 'Я'));
  await Promise.allSettled([...loading.values(), ...cyrillic]);
  warmUp(files);
}

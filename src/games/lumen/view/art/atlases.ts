import { Constants } from '@babylonjs/core/Engines/constants';
import type { Scene } from '@babylonjs/core/scene';
import { PaintedTexture } from '../../../../render/PaintedTexture';
import { ICONS, paintGlyph, type Glyph } from '../../../../ui/widgets/icons';
import { SHADOW_LOOKS } from '../../rules/setup';
import { GLYPHS } from '../glyphs';
import { THEME } from '../theme';
import { ART_GRID, FIXTURE_ART, paintFixture, type ArtName } from './fixtureArt';
import { paintShadow, POSES } from './shadowArt';

const SIGN_GLYPHS = {
  bolt: GLYPHS.bolt,
  arrow: GLYPHS.arrow,
  plus: ICONS.plus,
  cross: ICONS.close,
} satisfies Record<string, Glyph>;
const CHARACTERS = [...'0123456789×ABC'];

export const FIXTURE_CELLS = Object.keys(FIXTURE_ART) as ArtName[];
export const SIGN_CELLS = [...CHARACTERS, ...Object.keys(SIGN_GLYPHS)];
export type Sign = keyof typeof SIGN_GLYPHS;

/** A grid of square cells, each painted on the art grid. */
function atlas(
  scene: Scene,
  name: string,
  pixels: number,
  columns: number,
  rows: number,
  paintCell: (canvas: CanvasRenderingContext2D, column: number, row: number) => void,
): PaintedTexture {
  const texture = new PaintedTexture(
    name,
    { width: pixels * columns, height: pixels * rows },
    scene,
    (canvas) => {
      for (let cell = 0; cell < columns * rows; cell++) {
        const [column, row] = [cell % columns, Math.floor(cell / columns)];
        canvas.setTransform(pixels / ART_GRID, 0, 0, pixels / ART_GRID, column * pixels, row * pixels);
        paintCell(canvas, column, row);
      }
    },
  );
  // Sprites face the camera, and keep their size, so finer filtering would only cost time.
  texture.anisotropicFilteringLevel = 1;
  texture.updateSamplingMode(Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST);
  return texture;
}

/** A column for each fixture: dark above, and lit below. */
export function fixtureAtlas(scene: Scene): PaintedTexture {
  return atlas(scene, 'fixtures', 180, FIXTURE_CELLS.length, 2, (canvas, column, row) =>
    paintFixture(canvas, FIXTURE_ART[FIXTURE_CELLS[column] as ArtName], row === 1),
  );
}

/** A column for each shadow, and a row for each pose. Red is the body, green the rim and blue the eyes. */
export function shadowAtlas(scene: Scene): PaintedTexture {
  return atlas(scene, 'shadows', 128, SHADOW_LOOKS.length, POSES, (canvas, column, row) =>
    paintShadow(canvas, SHADOW_LOOKS[column] ?? 'wisp', row, { body: '#f00', rim: '#0f0', eyes: '#00f' }),
  );
}

/** Digits, letters and signs, in white. */
export function signAtlas(scene: Scene): PaintedTexture {
  return atlas(scene, 'signs', 64, SIGN_CELLS.length, 1, (canvas, column) => {
    const name = SIGN_CELLS[column] as string;
    if (column >= CHARACTERS.length) return paintGlyph(canvas, SIGN_GLYPHS[name as Sign], ART_GRID, '#fff');
    Object.assign(canvas, { font: `700 46px ${THEME.font}`, textAlign: 'center', fillStyle: '#fff' });
    canvas.fillText(name, ART_GRID / 2, 40);
  });
}

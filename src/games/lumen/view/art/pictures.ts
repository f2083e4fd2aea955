import { paintGlyph, type Glyph } from '../../../../ui/widgets/icons';
import type { ShadowLook } from '../../rules/setup';
import { INKS } from '../theme';
import { ART_GRID, FIXTURE_ART, paintFixture, type ArtName } from './fixtureArt';
import { paintShadow } from './shadowArt';

/** What the HUD and the dialogs show of a piece. It is the same art as on the board. */
export type Picture =
  { readonly fixture: ArtName } | { readonly shadow: ShadowLook } | { readonly glyph: Glyph };

const SHADOW_INKS = { body: '#0a0618', rim: '#b89cff', eyes: '#ffffff' };

export function paintPicture(
  canvas: CanvasRenderingContext2D,
  picture: Picture,
  x: number,
  y: number,
  size: number,
): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.scale(size / ART_GRID, size / ART_GRID);
  if ('fixture' in picture) paintFixture(canvas, FIXTURE_ART[picture.fixture], true);
  else if ('shadow' in picture) paintShadow(canvas, picture.shadow, 1, SHADOW_INKS);
  else paintGlyph(canvas, picture.glyph, ART_GRID, INKS.lamp);
  canvas.restore();
}

import type { Size } from '../../../../render/rect';
import { paintGlyph } from '../../../../ui/widgets/icons';
import type { BastionState } from '../../rules/BastionState';
import { INKS } from '../theme';

const CROWN = { fill: 'M4 18 3 7l5 4 4-6 4 6 5-4-1 11z' };
const SHIELD = { fill: 'M7.5 7.5h9v5c0 2.5-2 4.5-4.5 5.5-2.5-1-4.5-3-4.5-5.5z' };
const TO_COME = '#65402e';

/** The siege from end to end: a shield for each wave, and a crown for each that brings a champion. */
export function paintWaveTrack(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  { data, setup }: BastionState,
): void {
  const pitch = width / setup.waves.length;
  const size = Math.min(pitch * 1.1, height);
  canvas.translate((pitch - size) / 2, (height - size) / 2);
  for (const [index, { champion }] of setup.waves.entries()) {
    const fell = data.outcome === 'lost' && index === data.wave - 1;
    paintGlyph(
      canvas,
      champion ? CROWN : SHIELD,
      size,
      fell ? INKS.blood : index < data.wave ? INKS.gold : TO_COME,
    );
    canvas.translate(pitch, 0);
  }
}

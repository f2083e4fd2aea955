import type { Size } from '../../../../render/rect';
import type { Frozen } from '../../../../sim/state/GameState';
import type { NeonData } from '../../rules/model';
import { TOWER_KINDS } from '../../rules/tuning';
import { TOWERS } from '../looks';
import { INKS, THEME } from '../theme';

const HEADING = 22;
const UNUSED = '#6c76a8';

function write(
  canvas: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  color: string,
  align: CanvasTextAlign = 'left',
): void {
  canvas.font = `600 14px ${THEME.font}`;
  canvas.fillStyle = color;
  canvas.textAlign = align;
  canvas.textBaseline = 'middle';
  canvas.fillText(text, x, y);
}

export function paintDamage(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  { damageByKind }: Frozen<NeonData>,
): void {
  write(canvas, 'Damage by tower', 0, 8, INKS.muted);
  const most = Math.max(1, ...Object.values(damageByKind));
  const pitch = (height - HEADING) / TOWER_KINDS.length;
  for (const [row, kind] of TOWER_KINDS.entries()) {
    const { name, color } = TOWERS[kind];
    const y = HEADING + (row + 0.5) * pitch;
    const length = Math.max(1, ((width - 120) * damageByKind[kind]) / most);
    if (damageByKind[kind] === 0) {
      write(canvas, name, 0, y, UNUSED);
      write(canvas, 'not used', 73, y, UNUSED);
      continue;
    }
    write(canvas, name, 0, y, color);
    canvas.fillRect(68, y - pitch * 0.3, length, pitch * 0.6);
    write(canvas, Math.round(damageByKind[kind]).toLocaleString('en'), 73 + length, y, INKS.text);
  }
}

export function paintLosses(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  { livesLostByWave }: Frozen<NeonData>,
  waves: number,
): void {
  write(canvas, 'Lives lost by wave', 0, 8, INKS.muted);
  if (!livesLostByWave.some(Boolean))
    write(canvas, 'Not one. A flawless defence.', width / 2, height / 2, INKS.green, 'center');
  const most = Math.max(5, ...livesLostByWave);
  const [pitch, floor] = [width / waves, height - 18];
  for (let wave = 1; wave <= waves; wave++) {
    const lost = livesLostByWave[wave - 1];
    const bar = Math.max(3, ((floor - HEADING - 14) * (lost ?? 0)) / most);
    const middle = (wave - 0.5) * pitch;
    canvas.fillStyle = lost === undefined ? '#2a2f55' : lost > 0 ? INKS.red : INKS.green;
    canvas.fillRect(middle - pitch * 0.4, floor - bar, pitch * 0.8, bar);
    if (lost) write(canvas, String(lost), middle, floor - bar - 8, INKS.text, 'center');
    if (wave === 1 || wave % 5 === 0) write(canvas, String(wave), middle, floor + 11, INKS.muted, 'center');
  }
}

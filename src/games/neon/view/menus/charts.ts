import type { Size } from '../../../../render/rect';
import type { Frozen } from '../../../../sim/state/GameState';
import { t } from '../../../../sim/text';
import type { NeonData } from '../../rules/model';
import type { NeonState } from '../../rules/NeonState';
import { MOST_TOWER_KINDS } from '../../rules/setup';
import { availableTowers } from '../../rules/tuning';
import { towerProfile } from '../looks';
import { INKS, THEME } from '../theme';

export const HEADING = 22;
const NAME_WIDTH = 65;
const UNUSED = '#6c76a8';

export function write(
  canvas: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  color: string,
  align: CanvasTextAlign = 'left',
  maxWidth?: number,
): void {
  canvas.font = `600 14px ${THEME.font}`;
  canvas.fillStyle = color;
  canvas.textAlign = align;
  canvas.textBaseline = 'middle';
  canvas.fillText(text, x, y, maxWidth);
}

export function paintDamage(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  { data: { damageByKind }, setup: { tuning } }: NeonState,
): void {
  write(canvas, t('Damage by tower'), 0, 8, INKS.muted);
  const most = Math.max(1, ...Object.values(damageByKind));
  const pitch = (height - HEADING) / MOST_TOWER_KINDS;
  for (const [row, kind] of availableTowers(tuning).entries()) {
    const { name, color } = towerProfile(tuning, kind);
    const damage = damageByKind[kind] ?? 0;
    const y = HEADING + (row + 0.5) * pitch;
    const length = Math.max(1, ((width - 120) * damage) / most);
    if (damage === 0) {
      write(canvas, name, 0, y, UNUSED, 'left', NAME_WIDTH);
      write(canvas, t('not used'), 73, y, UNUSED);
      continue;
    }
    write(canvas, name, 0, y, color, 'left', NAME_WIDTH);
    canvas.fillRect(68, y - pitch * 0.3, length, pitch * 0.6);
    write(canvas, t('{damage, number}', { damage: Math.round(damage) }), 73 + length, y, INKS.text);
  }
}

export function paintLosses(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  { livesLostByWave }: Frozen<NeonData>,
  waves: number,
): void {
  write(canvas, t('Lives lost by wave'), 0, 8, INKS.muted);
  if (!livesLostByWave.some(Boolean))
    write(canvas, t('Not one. A flawless defence.'), width / 2, height / 2, INKS.green, 'center', width);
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

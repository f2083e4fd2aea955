import { enemyType, type MazeSetup, type Pack } from '../../../rules/maze/setup';
import { THEME } from '../../theme';
import { paintEnemy } from '../pictures';

/** A row of packs, each a portrait and a count. On an island with several spawns, dots under the count say which. */
export function paintPacks(
  canvas: CanvasRenderingContext2D,
  { tuning, ground }: MazeSetup,
  packs: readonly Pack[],
  { x, y, width, height }: { x: number; y: number; width: number; height: number },
): void {
  const pitch = Math.min(height + 26, width / packs.length);
  const size = Math.min(height, pitch - 13);
  const showsSpawn = ground.join('').includes('2');
  Object.assign(canvas, {
    font: `${THEME.weights.bold} 13px ${THEME.font}`,
    textAlign: 'left',
    textBaseline: 'middle',
  });
  for (const [index, { kind, count, spawn }] of packs.entries()) {
    const left = x + index * pitch;
    paintEnemy(canvas, enemyType(tuning, kind).look, left, y + (height - size) / 2, size);
    canvas.fillStyle = THEME.panel.ink;
    canvas.fillText(String(count), left + size, y + height / 2 + (showsSpawn ? -2 : 2), pitch - size - 1);
    for (let dot = 0; showsSpawn && dot <= spawn; dot++)
      canvas.fillRect(left + size + dot * 4.5, y + height / 2 + 6, 3, 3);
  }
}

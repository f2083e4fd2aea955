import type { Size } from '../../../../render/rect';
import { formatClock, toSeconds, toTicks } from '../../../../sim/state/ticks';
import type { LumenState } from '../../rules/LumenState';
import { shadowType } from '../../rules/setup';
import { paintPicture } from '../art/pictures';
import { MOST_LAMPS_SHOWN, spreadOut, type Forecast } from '../forecast';
import { INKS, THEME } from '../theme';

/** The room for the times, and for the letters of the roads. */
const GUTTER = { times: { across: 16, down: 34 }, letters: 20 };
const LARGEST_PACK = 40;

/** The night from dusk to dawn, with a lane for each road that shadows come by. Time runs along the chart's longer side. */
export function paintForecast(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  { setup, data }: LumenState,
  { packs, entrances }: Forecast,
): void {
  const down = height > 0.7 * width;
  const gutter = down ? GUTTER.times.down : GUTTER.times.across;
  const start = entrances.length > 1 ? GUTTER.letters : 0;
  const [length, breadth] = down ? [height - start, width - gutter] : [width - start, height - gutter];
  const lane = breadth / Math.max(1, entrances.length);
  const along = (seconds: number): number => start + (length * seconds) / setup.dawnSeconds;
  const at = (time: number, across: number): [number, number] =>
    down ? [gutter + across, time] : [time, gutter + across];
  const band = (from: number, to: number, color: string, side = 0, across = breadth): void => {
    canvas.fillStyle = color;
    const size: [number, number] = down ? [across, to - from] : [to - from, across];
    canvas.fillRect(...at(from, side), ...size);
  };
  const write = (text: string, [x, y]: [number, number], color: string): void => {
    Object.assign(canvas, {
      fillStyle: color,
      textAlign: 'center',
      textBaseline: 'middle',
      font: `700 12px ${THEME.font}`,
    });
    canvas.fillText(text, x, y);
  };

  entrances.forEach((_, index) => band(start, start + length, '#39466e', index * lane + 1, lane - 2));
  const periods = [
    ...(setup.tides ?? []).map((period) => ({
      ...period,

      color: 'rgba(70, 170, 230, 0.4)',
    })),
    ...(setup.ferry?.crossings ?? []).map((period) => ({
      ...period,

      color: 'rgba(90, 220, 140, 0.28)',
    })),
  ];
  for (const { seconds, untilSeconds, color } of periods) band(along(seconds), along(untilSeconds), color);
  for (let seconds = 30; seconds < setup.dawnSeconds - 8; seconds += 30) {
    band(along(seconds), along(seconds) + 1, 'rgba(255, 255, 255, 0.1)');
    write(formatClock(toTicks(seconds)), at(along(seconds), -gutter / 2 - 1), INKS.mist);
  }
  for (const [index, { road, letter }] of entrances.entries()) {
    const own = packs.filter((pack) => pack.road === road);
    const size = Math.min(LARGEST_PACK, length / own.length, down ? lane - 36 : lane - 14);
    const places = spreadOut(
      own.map(({ seconds }) => along(seconds)),
      size,
      start + size / 2,
      start + length - size / 2,
    );
    if (start > 0) write(letter, at(start / 2, (index + 0.5) * lane), INKS.lamp);
    for (const [order, { kind, count, lamps }] of own.entries()) {
      const [x, y] = at(places[order] as number, (index + 0.5) * lane - (down ? 18 : 6));
      const [textX, textY, dotsY] = down
        ? [x + size / 2 + 16, y - 4, y + 8]
        : [x, y + size / 2 + 7, y - size / 2 - 1];
      const dots = Math.min(MOST_LAMPS_SHOWN, lamps);
      paintPicture(canvas, { shadow: shadowType(setup.tuning, kind).look }, x - size / 2, y - size / 2, size);
      write(`×${count}`, [textX, textY], INKS.paper);
      canvas.fillStyle = INKS.lamp;
      for (let dot = 0; dot < dots; dot++)
        canvas.fillRect(textX + 5 * (dot - dots / 2) + 0.5, dotsY - 2, 3.5, 3.5);
    }
  }
  if (!data.begun) return;
  const now = along(toSeconds(data.nightTicks));
  band(start, now, 'rgba(12, 22, 48, 0.6)');
  band(now - 1, now + 1, INKS.lamp);
}

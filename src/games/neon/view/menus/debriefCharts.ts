import type { Size } from '../../../../render/rect';
import { formatDecimal, msg, t, type Text } from '../../../../sim/text';
import { paintGlyph } from '../../../../ui/widgets/icons';
import type { Ailment } from '../../rules/mission/tuning';
import type { NeonState } from '../../rules/NeonState';
import { tierOf, towerType } from '../../rules/tuning';
import { enemyProfile, towerProfile } from '../looks';
import { INKS } from '../theme';
import { HEADING, write } from './charts';
import { leaksOf, returnsOf } from './debrief';
import { fillDisc, paintPlan, strokeCells } from './trackPaint';

const ROW_HEIGHT = 16;
const LEAK_HEIGHT = 22;
const MOST_LEAKS = 5;
const ROAD_INKS = [INKS.red, INKS.gold, INKS.text, INKS.green, INKS.cyan];

/** What a tower does besides damage. */
const SERVICES: Record<Ailment | 'slows' | 'repels', Text> = {
  frozen: msg('{figure} + freezes'),
  stunned: msg('{figure} + stuns'),
  marked: msg('{figure} + marks'),
  burning: msg('{figure} + burns'),
  brittle: msg('{figure} + strips'),
  slows: msg('{figure} + slows'),
  repels: msg('{figure} + repels'),
};

export function paintReturns(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  state: NeonState,
): void {
  const { tuning } = state.setup;
  const rows = returnsOf(state).slice(0, Math.floor((height - HEADING) / ROW_HEIGHT) + 1);
  const pitch = Math.min(24, (height - HEADING + 6) / rows.length);
  const most = Math.max(1, rows[0]?.damagePerCredit ?? 0);
  write(canvas, t('Price, and damage for each credit'), 0, 8, INKS.muted);
  for (const [row, { kind, count, spent, damagePerCredit }] of rows.entries()) {
    const { name, color } = towerProfile(tuning, kind);
    const { inflicts, knockbackCells } = towerType(tuning, kind);
    const service =
      inflicts?.ailment ??
      (knockbackCells ? 'repels' : tierOf(tuning, { kind, tier: 0 }).slow > 0 && 'slows');
    const y = HEADING - 4 + (row + 0.5) * pitch;
    const length = Math.max(1, ((width - 204) * damagePerCredit) / most);
    const figure = formatDecimal(damagePerCredit, damagePerCredit < 10 ? 1 : 0);
    write(canvas, `${count} × ${name}`, 0, y, color, 'left', 92);
    canvas.fillRect(130, y - pitch * 0.3, length, pitch * 0.6);
    write(canvas, String(spent), 124, y, INKS.gold, 'right');
    write(canvas, service ? t(SERVICES[service], { figure }) : figure, 135 + length, y, INKS.text);
  }
}

/** The plan, with each tower as large as its return. The costliest leaks are listed beside it, and their roads are drawn on it. */
export function paintLeaks(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  state: NeonState,
  turned: boolean,
): void {
  const { data, setup, ways } = state;
  const leaks = leaksOf(state).slice(0, Math.min(MOST_LEAKS, Math.floor((height - HEADING) / LEAK_HEIGHT)));
  const listWidth = leaks.length > 0 ? 128 : 0;
  write(
    canvas,
    listWidth ? t('What got through, and by which road') : t('Nothing got through'),
    0,
    8,
    listWidth ? INKS.muted : INKS.green,
  );
  const roads = [...new Set(leaks.map(({ way }) => ways.rerouted(way, Infinity, 0)))];
  for (const [row, { kind, count, wave, way }] of leaks.entries()) {
    const { glyph, color } = enemyProfile(setup.tuning, kind);
    const y = HEADING + (row + 0.5) * LEAK_HEIGHT;
    fillDisc(canvas, { x: 4, y }, 4, ROAD_INKS[roads.indexOf(ways.rerouted(way, Infinity, 0))] ?? INKS.red);
    canvas.save();
    canvas.translate(12, y - 9);
    paintGlyph(canvas, glyph, 18, color);
    canvas.restore();
    write(canvas, t('{count} in wave {wave}', { count, wave }), 34, y, INKS.text, 'left', listWidth - 36);
  }
  canvas.translate(listWidth, HEADING - 2);
  paintPlan(canvas, { width: width - listWidth, height: height - HEADING + 2 }, setup.track, turned);
  // Each is thinner than the one before, so that all show where they share a road.
  for (const [index, way] of roads.entries()) {
    const { route } = ways.get(way);
    const cells = Array.from({ length: Math.ceil(route.length) + 1 }, (_, step) =>
      route.locate(step, { x: 0, y: 0 }),
    );
    strokeCells(canvas, cells, ROAD_INKS[index] ?? INKS.red, 0.4 / (1 + index));
  }
  const most = Math.max(1, ...data.towers.map(({ damage, spent }) => damage / Math.max(1, spent)));
  for (const tower of data.towers) {
    const share = tower.damage / Math.max(1, tower.spent) / most;
    fillDisc(canvas, tower, 0.22 + 0.36 * Math.sqrt(share), towerProfile(setup.tuning, tower.kind).color);
  }
}

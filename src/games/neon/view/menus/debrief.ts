import type { Size } from '../../../../render/rect';
import type { Frozen } from '../../../../sim/state/GameState';
import { t } from '../../../../sim/text';
import type { Leak } from '../../rules/mission/model';
import type { NeonState } from '../../rules/NeonState';
import { gatesOf } from '../../rules/track';
import { enemyType, tierOf, towerType } from '../../rules/tuning';
import { FLIGHT, gateOf } from '../../rules/Ways';
import { enemyProfile, towerProfile } from '../looks';
import { GATE_LETTERS } from '../missionLooks';
import { INKS } from '../theme';
import { HEADING, write } from './charts';
import { fillDisc, paintPlan, strokeCells, writeOnCell } from './trackPaint';

// What a mission's ending shows: what each tower did for its price, and where enemies got through.

const ROW_HEIGHT = 16;

export interface Return {
  readonly kind: string;
  readonly count: number;
  readonly damagePerCredit: number;
}

/** For each kind of standing tower, best first. */
export function returnsOf({ data: { towers } }: NeonState): Return[] {
  return [...new Set(towers.map(({ kind }) => kind))]
    .map((kind) => {
      const own = towers.filter((tower) => tower.kind === kind);
      const total = (field: 'damage' | 'spent'): number => own.reduce((sum, tower) => sum + tower[field], 0);
      return { kind, count: own.length, damagePerCredit: total('damage') / Math.max(1, total('spent')) };
    })
    .sort((a, b) => b.damagePerCredit - a.damagePerCredit);
}

/** The costliest leak, and how to stop it. Undefined if nothing got through. */
export function describeLeaks({ data, setup: { tuning, track } }: NeonState): string | undefined {
  const cost = ({ kind, count }: Frozen<Leak>): number => count * enemyType(tuning, kind).livesCost;
  const [worst] = data.mission?.leaks.toSorted((a, b) => cost(b) - cost(a)) ?? [];
  if (!worst) return undefined;
  const { name, answer } = enemyProfile(tuning, worst.kind);
  const values = { count: worst.count, name, wave: worst.wave, gate: GATE_LETTERS.charAt(gateOf(worst.way)) };
  const leak =
    gatesOf(track).length > 1 && worst.way !== FLIGHT
      ? t('Wave {wave}: {count} × {name} got through from gate {gate}.', values)
      : t('Wave {wave}: {count} × {name} got through.', values);
  return `${leak} ${answer}`;
}

export function paintReturns(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  state: NeonState,
): void {
  const { tuning } = state.setup;
  const rows = returnsOf(state).slice(0, Math.floor((height - HEADING) / ROW_HEIGHT) + 1);
  const pitch = Math.min(24, (height - HEADING + 6) / rows.length);
  const most = Math.max(1, rows[0]?.damagePerCredit ?? 0);
  write(canvas, t('Damage for each credit'), 0, 8, INKS.muted);
  for (const [row, { kind, count, damagePerCredit }] of rows.entries()) {
    const { name, color } = towerProfile(tuning, kind);
    const { inflicts, knockbackCells } = towerType(tuning, kind);
    const supports = inflicts ?? knockbackCells ?? tierOf(tuning, { kind, tier: 0 }).slow;
    const y = HEADING - 4 + (row + 0.5) * pitch;
    const length = Math.max(1, ((width - 190) * damagePerCredit) / most);
    const figure = damagePerCredit.toFixed(damagePerCredit < 10 ? 1 : 0);
    write(canvas, `${count} × ${name}`, 0, y, color, 'left', 92);
    canvas.fillRect(96, y - pitch * 0.3, length, pitch * 0.6);
    write(canvas, supports ? t('{figure}, and support', { figure }) : figure, 101 + length, y, INKS.text);
  }
}

/** The plan, with each tower as large as its return, and in red each way by which enemies reached the core. */
export function paintLeaks(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  state: NeonState,
): void {
  const { data, setup, ways } = state;
  const leaks = data.mission?.leaks ?? [];
  write(
    canvas,
    leaks.length > 0 ? t('Where they got through') : t('Nothing got through'),
    0,
    8,
    leaks.length > 0 ? INKS.muted : INKS.green,
  );
  canvas.translate(0, HEADING - 2);
  paintPlan(canvas, { width, height: height - HEADING + 2 }, setup.track);
  const most = Math.max(1, ...data.towers.map(({ damage, spent }) => damage / Math.max(1, spent)));
  for (const tower of data.towers) {
    const share = tower.damage / Math.max(1, tower.spent) / most;
    fillDisc(canvas, tower, 0.22 + 0.36 * Math.sqrt(share), towerProfile(setup.tuning, tower.kind).color);
  }
  const counts = new Map<number, number>();
  for (const { way, count } of leaks) {
    const plain = ways.rerouted(way, Infinity, 0);
    counts.set(plain, (counts.get(plain) ?? 0) + count);
  }
  const marks = [...counts].map(([way, count], index) => {
    const { route } = ways.get(way);
    const at = (distance: number): { x: number; y: number } => route.locate(distance, { x: 0, y: 0 });
    strokeCells(
      canvas,
      Array.from({ length: Math.ceil(route.length) + 1 }, (_, step) => at(step)),
      INKS.red,
      0.26,
    );
    return { count, cell: at(route.length * (0.55 - 0.09 * (index % 4))) };
  });
  for (const { count, cell } of marks) {
    fillDisc(canvas, cell, 0.75, INKS.red);
    writeOnCell(canvas, String(count), cell, 1.2, '#16031a');
  }
}

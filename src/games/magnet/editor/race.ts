import type { GameEditor, Item, Spot, Tool } from '../../../editor/GameEditor';
import { Form, type Refusal } from '../../../editor/model/fields';
import { moved, redrawn, samePlace } from '../../../editor/model/strokes';
import { boundsOf, grow } from '../../../render/rect';
import type { Point } from '../../../sim/geometry/Route';
import { t } from '../../../sim/text';
import type { MagnetLevel } from '../levels/format';
import { parsePath, pathProblem, type Slope } from '../rules/path';
import { PIECE_GLYPHS } from '../view/puzzle/glyphs';
import { wayBetween } from './rails';

// The first ten levels: one rail from (0, 0), with gates along it.

/** How far beyond the rail the board can be drawn on. */
export const ROOM_CELLS = 2;
/** A par is this many times the solver's time. */
export const PAR_MARGIN = 1.25;

type Cell = Spot & { slope?: Slope };

function cellsOf({ path }: MagnetLevel): Cell[] {
  const cells = [{ x: 0, y: 0, height: 0, slope: 0 as Slope }];
  for (const { step, slope } of parsePath(path)) {
    const last = cells.at(-1) as (typeof cells)[number];
    // A corner is shorter than a straight, and so climbs a little less.
    cells.push({ ...moved(last, step), height: last.height + 0.45 * (last.slope + slope), slope });
  }
  const lowest = Math.min(...cells.map(({ height }) => height));
  return cells.map((cell) => ({ ...cell, height: cell.height - lowest }));
}

function moveAt(level: MagnetLevel, spot: Spot): number {
  return cellsOf(level).findIndex((cell) => samePlace(cell, spot));
}

/** A gate stays where it stood if the rail still passes there, and otherwise goes. */
function setRail(level: MagnetLevel, cells: readonly Cell[]): Refusal {
  const before = cellsOf(level);
  const moves = cells
    .slice(1)
    .map((cell, index) => `${'-=+'.charAt(1 + (cell.slope ?? 0))}${wayBetween(cells[index] as Cell, cell)}`);
  const path = moves
    .join(' ')
    .replace(/(\S\S)( \1)+/g, (run, move: string) => `${move}${(run.length + 1) / 3}`);
  const problem = pathProblem(parsePath(path));
  if (problem) return problem;
  const follow = (move: number): number => cells.findIndex((cell) => samePlace(cell, before[move] as Cell));
  level.path = path;
  level.gates = level.gates
    .map((gate) => ({
      ...gate,
      at: follow(gate.at),
      ...(gate.kind === 'switch' && { padAt: follow(gate.padAt) }),
    }))
    .filter((gate) => gate.at > 0 && (gate.kind === 'timed' || gate.padAt > 0));
}

function tools(): Tool<MagnetLevel>[] {
  const slope = (id: string, name: string, stroke: string, value: Slope): Tool<MagnetLevel> => ({
    id,
    name,
    hint: t('Drag along the rail.'),
    picture: { glyph: { stroke } },
    gesture: 'paint',
    apply: (level, spots) =>
      setRail(
        level,
        cellsOf(level).map((cell) =>
          spots.some((spot) => samePlace(spot, cell)) ? { ...cell, slope: value } : cell,
        ),
      ),
  });
  const gate = (id: 'switch' | 'timed', name: string, hint: string): Tool<MagnetLevel> => ({
    id,
    name,
    hint,
    picture: { glyph: id === 'switch' ? PIECE_GLYPHS.latch : PIECE_GLYPHS.timer },
    gesture: 'tap',
    apply(level, [spot]) {
      const at = moveAt(level, spot);
      if (at < 2) return t('Press the rail, a little way from its start.');
      level.gates.push(
        id === 'switch'
          ? { kind: id, padAt: Math.max(1, at - 3), at }
          : { kind: id, at, periodSeconds: 3, openSeconds: 1.5, earlySeconds: 0 },
      );
    },
  });
  return [
    {
      id: 'rail',
      name: t('Rail'),
      hint: t('Drag from the rail to change its way, or anywhere else to draw a new one.'),
      picture: { glyph: { stroke: 'M4 20V9h16M9 20v-6h11' }, color: '#8fc4ff' },
      gesture: 'line',
      apply: (level, stroke) =>
        stroke.length > 1 ? setRail(level, redrawn(cellsOf(level), stroke)) : t('Drag to draw a rail.'),
    },
    slope('raise', t('Uphill'), 'M3 19h4L17 7h4', 1),
    slope('lower', t('Downhill'), 'M3 7h4l10 12h4', -1),
    slope('flatten', t('Flat'), 'M3 13h18', 0),
    gate('switch', t('Gate and pad'), t('Press the rail. Its pad, a little before it, can be moved.')),
    gate('timed', t('Timed gate'), t('Press the rail. It opens and shuts by the clock.')),
  ];
}

function items(level: MagnetLevel): Item<MagnetLevel>[] {
  const [cells, form] = [cellsOf(level), new Form(level)];
  const spotAt = (move: number): Spot => ({
    x: cells[move]?.x ?? 0,
    y: cells[move]?.y ?? 0,
    height: cells[move]?.height,
  });
  const gates = level.gates.flatMap((gate, index): Item<MagnetLevel>[] => {
    const seconds = (label: string, field: string, min: number): ReturnType<typeof form.number> =>
      form.number(label, `gates.${index}.${field}`, { min, max: 60, step: 0.1 });
    const item = { kind: 'gate', name: t('Gate'), at: spotAt(gate.at), index };
    return gate.kind === 'switch'
      ? [item, { kind: 'pad', name: t('Pad'), at: spotAt(gate.padAt), index }]
      : [
          {
            ...item,
            fields: [
              [
                seconds(t('Every, s'), 'periodSeconds', 0.1),
                seconds(t('Open for, s'), 'openSeconds', 0.1),
                seconds(t('Head start, s'), 'earlySeconds', 0),
              ],
            ],
          },
        ];
  });
  return [
    ...gates,
    ...cells.map((_, index) => ({ kind: 'rail', name: t('Rail'), at: spotAt(index), index, isGround: true })),
  ];
}

export const RACE_EDITOR: GameEditor<MagnetLevel, { railPoint(position: Spot, ramps: number): Point }> = {
  board: {
    hasCells: true,
    bounds: (level) => grow(boundsOf(cellsOf(level)), ROOM_CELLS),
    project: (scene, spot) => scene.railPoint(spot, spot.height ?? 0),
  },
  tools,
  items,
  move(level, chosen, by, asCopy) {
    const pieces = chosen.filter(({ kind }) => kind !== 'rail');
    if (pieces.length === 0) return t('Draw over the rail to change it.');
    const gates = level.gates.map((gate) => ({ ...gate }));
    for (const { kind, index, at } of pieces) {
      const move = moveAt(level, moved(at, by));
      if (move < 1) return t('Press the rail, a little way from its start.');
      Object.assign(gates[index] ?? {}, { [kind === 'pad' ? 'padAt' : 'at']: move });
    }
    level.gates = asCopy
      ? [...level.gates, ...gates.filter((_, index) => pieces.some((piece) => piece.index === index))]
      : gates;
  },
  /** Erasing rail cuts off all from there on. */
  erase(level, chosen) {
    const cut = Math.min(...chosen.filter(({ kind }) => kind === 'rail').map(({ index }) => index));
    level.gates = level.gates.filter(
      (_, index) => !chosen.some((item) => item.kind !== 'rail' && item.index === index),
    );
    return cut < Infinity ? setRail(level, cellsOf(level).slice(0, cut)) : undefined;
  },
  sections(level) {
    const form = new Form(level);
    const row = [
      form.number(t('Par, s'), 'parSeconds', { min: 1, max: 600, step: 1 }),
      form.number(t('Steepness'), 'drift', { min: 0, max: 20, step: 0.1 }),
      form.number(t('Magnet ×'), 'pull', { min: 0, max: 10, step: 0.1 }),
    ];
    return [{ title: t('The course'), rows: [row] }];
  },
  pars: {
    tighten: (level, seconds) => void (level.parSeconds = seconds),
    suggest(solved) {
      const parSeconds = Math.ceil(PAR_MARGIN * Number(solved.seconds));
      return {
        text: t('The solver takes {time, number} s. It suggests a par of {parSeconds} s.', {
          parSeconds,
          time: Math.round(10 * Number(solved.seconds)) / 10,
        }),
        change: (level) => void (level.parSeconds = parSeconds),
      };
    },
  },
};

import type { GameEditor, Spot } from '../../../editor/GameEditor';
import { Form, setAt, valueAt, type Refusal, type Section } from '../../../editor/model/fields';
import { boundsOfGrid } from '../../../editor/model/Letters';
import { sizeFields } from '../../../editor/model/sizeFields';
import { cornersOf, moved, redrawn } from '../../../editor/model/strokes';
import { toHundredths } from '../../../editor/model/timeline';
import type { BoardView } from '../../../render/BoardView';
import { isOnBoard, routeThrough, type Board } from '../../../sim/geometry/board';
import { t } from '../../../sim/text';
import { TUNING } from '../content/tuning';
import { LEVEL_FORMAT, type PathguardLevel } from '../levels/format';

// Classic and Challenge: one road, and waves that follow a formula.

const boards = new WeakMap<PathguardLevel, Board>();

/** A road that the seed makes is shown as seed 1 makes it. */
function boardOf(level: PathguardLevel): Board {
  if (level.board !== 'generated') return { ...level.board, route: routeThrough(level.board.route) };
  const board = boards.get(level) ?? (LEVEL_FORMAT.resolve(level, 1) as { board: Board }).board;
  boards.set(level, board);
  return board;
}

function setRoad(
  level: PathguardLevel,
  road: readonly Spot[],
  { columns, rows }: Pick<Board, 'columns' | 'rows'> = boardOf(level),
): Refusal {
  if (road.length < 2) return t('Drag along the road’s way. It needs at least two cells.');
  if (road.some((cell) => !isOnBoard({ columns, rows }, cell))) return t('The road would be off the board.');
  level.board = { columns, rows, route: cornersOf(road) };
}

function sections(level: PathguardLevel): Section<PathguardLevel>[] {
  const form = new Form(level);
  const figure = (label: string, path: string, step?: number): ReturnType<typeof form.number> =>
    form.number(label, `tuning.${path}`, { min: 0, max: 1e6, step, usual: Number(valueAt(TUNING, path)) });
  return [
    {
      title: t('The player'),
      rows: [
        [figure(t('Coins'), 'startingCoins'), figure(t('Lives'), 'startingLives')],
        [figure(t('Tower’s price'), 'tower.cost'), figure(t('Rise for each tower'), 'tower.costStep')],
        [
          form.flag(t('Builds during waves'), 'tuning.buildDuringWaves', true),
          form.flag(t('Sells towers'), 'tuning.tower.sellable'),
        ],
      ],
    },
    {
      title: t('The board and the waves'),
      rows: [
        sizeFields<PathguardLevel>(boardOf(level), (copy, size) => setRoad(copy, boardOf(copy).route, size)),
        figure(t('Last wave, or 0 for none'), 'waves.last'),
        [
          figure(t('Enemies gained a wave'), 'waves.enemies.perWave', 0.1),
          figure(t('Health gained a wave'), 'waves.hitPoints.perWave', 0.1),
        ],
      ],
    },
  ];
}

export const ROAD_EDITOR: GameEditor<PathguardLevel, { board: BoardView }> = {
  board: {
    hasCells: true,
    bounds: (level) => boundsOfGrid(boardOf(level)),
    project: ({ board }, spot) => board.screenPoint(spot),
  },
  tools: () => [
    {
      id: 'road',
      name: t('Road'),
      hint: t('Drag from the road to change its way, or anywhere else to draw a new one.'),
      picture: { glyph: { stroke: 'M3 7h7v10h11M17 13l4 4-4 4' } },
      gesture: 'line',
      apply: (level, stroke) =>
        setRoad(level, stroke.length > 1 ? redrawn(boardOf(level).route, stroke) : []),
    },
  ],
  items: (level) =>
    boardOf(level).route.map((at, index) => ({ kind: 'road', name: t('Road'), at, index, isGround: true })),
  move: (level, _, by, asCopy) =>
    asCopy
      ? t('A level has one road.')
      : setRoad(
          level,
          boardOf(level).route.map((cell) => moved(cell, by)),
        ),
  erase(level, items) {
    const { route } = boardOf(level);
    const kept = route.flatMap((_, index) => (items.some((item) => item.index === index) ? [] : [index]));
    const isWhole = kept.length > 1 && (kept.at(-1) as number) - (kept[0] as number) === kept.length - 1;
    return isWhole
      ? setRoad(
          level,
          route.filter((_, index) => kept.includes(index)),
        )
      : t('Only the road’s ends can be erased. Draw over the rest to change it.');
  },
  sections,
  scale(level, factor) {
    const path = 'waves.hitPoints.perWave';
    setAt(
      level.tuning,
      path,
      toHundredths(factor * Number(valueAt(level.tuning, path) ?? valueAt(TUNING, path))),
    );
  },
};

import type { PlayArea } from '../../../../../render/camera/framing';
import { between, cellOf, type Rect, type Size } from '../../../../../render/rect';
import { isUpright } from '../../../../../ui/interfaceScale';

export const MOST_SHAPES = 6;

export interface HudLayout {
  readonly stats: Rect;
  /** What comes next. Endless uses both, and otherwise the second is unused. */
  readonly cards: readonly [Rect, Rect];
  /** For the one card, when there is no choice. */
  readonly card: Rect;
  readonly shapes: readonly Rect[];
  readonly frame: Rect;
  readonly pause: Rect;
  readonly menu: Rect;
  readonly skip: Rect;
  /** Fuse or Upgrade. */
  readonly act: Rect;
  readonly sell: Rect;
  readonly undo: Rect;
  readonly speed: Rect;
  readonly start: Rect;
  readonly toastLane: Rect;
  readonly playArea: PlayArea;
}

const GAP = 6;
const TOOL = 44;
const TOAST_HEIGHT = 58;

function grid(area: Rect, columns: number, rows: number, gap = GAP): Rect[] {
  return Array.from({ length: columns * rows }, (_, index) => cellOf(area, columns, rows, index, gap));
}

/** What to read in the top eighth, and what thumbs press below the island. */
function upright(screen: Size): HudLayout {
  const margin = 8;
  const width = Math.min(screen.width - 2 * margin, 480);
  const row = (y: number, height: number): Rect => ({ x: (screen.width - width) / 2, y, width, height });
  const tools = {
    x: screen.width - margin - 3 * TOOL - 2 * GAP,
    y: 6,
    width: 3 * TOOL + 2 * GAP,
    height: TOOL,
  };
  const [frame, pause, menu] = grid(tools, 3, 1) as [Rect, Rect, Rect];
  const card = row(54, 48);
  const bar = row(screen.height - margin - 52, 52);
  const shapes = row(bar.y - GAP - 52, 52);
  const context = row(shapes.y - GAP - TOOL, TOOL);
  const [left, right] = [
    { ...context, width: 100 },
    { ...context, x: context.x + 100 + GAP, width: width - 206 - GAP },
  ];
  const toastLane = between(margin, 108, screen.width - margin, 108 + TOAST_HEIGHT);
  // On a short screen the island runs under the toast.
  const top = screen.height < 700 ? toastLane.y + 16 : toastLane.y + TOAST_HEIGHT + 10;
  return {
    stats: { x: margin, y: 6, width: Math.min(260, tools.x - margin - GAP), height: TOOL },
    cards: grid(card, 2, 1) as [Rect, Rect],
    card,
    shapes: grid(shapes, MOST_SHAPES, 1, 4),
    frame,
    pause,
    menu,
    sell: left,
    act: right,
    skip: { ...context, x: context.x + width - 100, width: 100 },
    undo: { ...bar, width: 72 },
    start: { ...bar, x: bar.x + 72 + GAP, width: width - 2 * (72 + GAP) },
    speed: { ...bar, x: bar.x + width - 72, width: 72 },
    toastLane,
    playArea: { screen, area: between(2, top, screen.width - 2, context.y + 6), obstacles: [] },
  };
}

/** A column down each edge. */
function wide(screen: Size): HudLayout {
  const { width, height } = screen;
  const isRoomy = width >= 1100 && height >= 560;
  const [margin, side, tile] = isRoomy ? [14, 196, 62] : [8, 152, 50];
  const left = (y: number, height: number): Rect => ({ x: margin, y, width: side, height });
  const right = (y: number, height: number): Rect => ({ x: width - margin - 144, y, width: 144, height });
  const stats = left(margin, isRoomy ? 54 : TOOL);
  const card = left(stats.y + stats.height + GAP, 54);
  const start = right(height - margin - 54, 54);
  const [undo, speed] = grid(right(start.y - GAP - TOOL, TOOL), 2, 1) as [Rect, Rect];
  const act = right(undo.y - GAP - TOOL, TOOL);
  const [frame, pause, menu] = grid(right(margin, TOOL), 3, 1) as [Rect, Rect, Rect];
  const shapes = left(height - margin - 2 * tile - 4, 2 * tile + 4);
  const toastLane = between(margin + side + GAP, margin, act.x - GAP, margin + TOAST_HEIGHT);
  const sell = { ...act, y: act.y - GAP - TOOL };
  const cards = [card, { ...card, y: card.y + card.height + GAP }] as const;
  // An island's corners are sky, so it may reach in between the panels where they leave a gap.
  const overlap = height < 500 ? 12 : 0.5 * side;
  return {
    stats,
    cards,
    card,
    shapes: grid(shapes, MOST_SHAPES / 2, 2, 4),
    frame,
    pause,
    menu,
    act,
    sell,
    skip:
      height < 325
        ? { ...undo, x: toastLane.x, y: height - margin - TOOL, width: 96 }
        : right(margin + TOOL + GAP, TOOL),
    undo,
    speed,
    start,
    toastLane,
    playArea: {
      screen,
      area: between(margin + side - overlap, margin + (height < 500 ? 26 : 46), act.x + overlap, height),
      obstacles: [],
    },
  };
}

export function layOutHud(screen: Size): HudLayout {
  return isUpright(screen) ? upright(screen) : wide(screen);
}

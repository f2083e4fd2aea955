import type { PlayArea } from '../../../../render/camera/framing';
import { between, centred, grow, type Rect, type Size } from '../../../../render/rect';
import { isUpright } from '../../../../ui/interfaceScale';

export const TOOLS = ['frame', 'restart', 'pause', 'home', 'mute', 'menu'] as const;
export type Tool = (typeof TOOLS)[number];

export interface HudLayout {
  readonly stats: Rect;
  readonly statRowHeight: number;
  readonly tools: Readonly<Record<Tool, Rect>>;
  /** Shared by the choice of mode, the best wave and the Sell button. */
  readonly slot: Rect;
  readonly auto: Rect;
  readonly speed: Rect;
  readonly start: Rect;
  readonly toastLane: Rect;
  readonly playArea: PlayArea;
}

export const STATS = { padding: 12, dividerHeight: 12, hintLineHeight: 16 };
const GAP = 6;
const TOOL = 44;
const BAR = 54;

function statsRect(margin: number, width: number, rowHeight: number, hintLines: number): Rect {
  const height =
    2 * STATS.padding - 4 + 4 * rowHeight + STATS.dividerHeight + hintLines * STATS.hintLineHeight;
  return { x: margin, y: margin, width, height };
}

/** A grid whose top right corner is given. `order` reads left to right, then down. */
function toolGrid(
  order: readonly Tool[],
  columns: number,
  right: number,
  top: number,
  width = TOOL,
): Record<Tool, Rect> {
  const rects = order.map((tool, index) => {
    const x = right + GAP - (columns - (index % columns)) * (width + GAP);
    return [tool, { x, y: top + Math.floor(index / columns) * (TOOL + GAP), width, height: TOOL }];
  });
  return Object.fromEntries(rects) as Record<Tool, Rect>;
}

/** Auto, Start and speed in a row. */
function waveBar(bar: Rect): Pick<HudLayout, 'auto' | 'start' | 'speed'> {
  const side = 66;
  return {
    auto: { ...bar, width: side },
    start: { ...bar, x: bar.x + side + GAP, width: bar.width - 2 * (side + GAP) },
    speed: { ...bar, x: bar.x + bar.width - side, width: side },
  };
}

/** Laptops and monitors: the board in the middle, the HUD in the corners. */
function wide(screen: Size, hintLines: number): HudLayout {
  const { width, height } = screen;
  const margin = 16;
  const stats = statsRect(margin, 208, 28, hintLines);
  const barTop = height - margin - BAR;
  const toolsWidth = TOOLS.length * (TOOL + GAP);
  return {
    stats,
    statRowHeight: 28,
    tools: toolGrid(['frame', 'pause', 'mute', 'restart', 'home', 'menu'], 6, width - margin, margin),
    slot: { x: margin, y: barTop, width: stats.width, height: BAR },
    ...waveBar(centred({ width: 340, height: BAR }, between(0, barTop, width, barTop + BAR))),
    toastLane: between(margin + toolsWidth, 28, width - margin - toolsWidth, 28),
    playArea: { screen, area: between(40, 100, width - 40, barTop - 4), obstacles: [grow(stats, 8)] },
  };
}

/** A phone on its side: a column down each edge. */
function low(screen: Size, hintLines: number): HudLayout {
  const { width, height } = screen;
  const margin = 8;
  const stats = statsRect(margin, 196, 21, hintLines);
  const column = { x: width - margin - 110, width: 110 };
  const half = (column.width - GAP) / 2;
  const start = { ...column, y: height - margin - BAR, height: BAR };
  const auto = { x: column.x, y: start.y - GAP - TOOL, width: half, height: TOOL };
  const area = between(margin + stats.width + 8, margin, column.x - 14, height - margin);
  return {
    stats,
    statRowHeight: 21,
    tools: toolGrid(['frame', 'pause', 'mute', 'menu', 'restart', 'home'], 2, width - margin, margin, half),
    slot: { ...start, x: margin, width: stats.width },
    auto,
    speed: { ...auto, x: auto.x + half + GAP },
    start,
    toastLane: area,
    playArea: {
      screen,
      area: between(area.x, area.y + 44, area.x + area.width, height - margin),
      obstacles: [],
    },
  };
}

/** An upright phone: figures above the board, and what thumbs press below it. */
function tall(screen: Size, hintLines: number): HudLayout {
  const { width, height } = screen;
  const margin = 8;
  const stats = statsRect(margin, 194, 21, hintLines);
  const barWidth = Math.min(width - 2 * margin, 420);
  const bar = { x: (width - barWidth) / 2, y: height - margin - BAR, width: barWidth, height: BAR };
  const toolsWidth = Math.min(Math.round(width) - stats.width - 2 * margin - GAP, 204);
  const area = between(margin, margin + stats.height + 8, width - margin, bar.y - 10);
  const toolsBottom = margin + 2 * (TOOL + GAP);
  const toolWidth = (toolsWidth - 2 * GAP) / 3;
  return {
    stats,
    statRowHeight: 21,
    tools: toolGrid(
      ['restart', 'home', 'menu', 'mute', 'frame', 'pause'],
      3,
      width - margin,
      margin,
      toolWidth,
    ),
    slot: between(width - margin - toolsWidth, toolsBottom, width - margin, toolsBottom + BAR + 10),
    ...waveBar(bar),
    toastLane: area,
    playArea: { screen, area: between(area.x, area.y + 44, width - margin, bar.y - 10), obstacles: [] },
  };
}

export function layOutHud(screen: Size, hintLines: number): HudLayout {
  const { width, height } = screen;
  if (width >= 1000 && height >= 560 && width > height * 1.15) return wide(screen, hintLines);
  return isUpright(screen) ? tall(screen, hintLines) : low(screen, hintLines);
}

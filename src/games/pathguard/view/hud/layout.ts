import type { PlayArea } from '../../../../render/camera/framing';
import { clamp } from '../../../../render/motion';
import { between, centred, grow, type Rect, type Size } from '../../../../render/rect';
import { isUpright } from '../../../../ui/interfaceScale';

export const TOOLS = ['frame', 'restart', 'pause', 'home', 'mute', 'menu'] as const;
export type Tool = (typeof TOOLS)[number];

export interface HudLayout {
  readonly stats: Rect;
  readonly statRowHeight: number;
  /** On an upright phone, where the controls hint goes. Otherwise it is inside the stats panel. */
  readonly hintStrip?: Rect;
  readonly tools: Readonly<Record<Tool, Rect>>;
  /** Shared by the choice of mode, the best wave and the Sell button. */
  readonly slot: Rect;
  readonly auto: Rect;
  readonly speed: Rect;
  readonly start: Rect;
  readonly toastLane: Rect;
  readonly playArea: PlayArea;
}

export const STATS = { padding: 12, dividerHeight: 12, hintLineHeight: 16, hintLines: 5 };
const GAP = 6;
const TOOL = 44;
const BAR = 54;
/** A toast with a line of detail. The board starts below it. */
const TOAST_HEIGHT = 62;

function statsRect(margin: number, width: number, rowHeight: number): Rect {
  const height =
    2 * STATS.padding - 4 + 4 * rowHeight + STATS.dividerHeight + STATS.hintLines * STATS.hintLineHeight;
  return { x: margin, y: margin, width, height };
}

/** A grid whose top right corner is given. `order` reads left to right, then down. */
function toolGrid<Name extends Tool>(
  order: readonly Name[],
  columns: number,
  right: number,
  top: number,
  width = TOOL,
): Record<Name, Rect> {
  const rects = order.map((tool, index) => {
    const x = right + GAP - (columns - (index % columns)) * (width + GAP);
    return [tool, { x, y: top + Math.floor(index / columns) * (TOOL + GAP), width, height: TOOL }];
  });
  return Object.fromEntries(rects) as Record<Name, Rect>;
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
function wide(screen: Size): HudLayout {
  const { width, height } = screen;
  const margin = 16;
  const stats = statsRect(margin, 208, 28);
  const barTop = height - margin - BAR;
  const toolsWidth = TOOLS.length * (TOOL + GAP);
  return {
    stats,
    statRowHeight: 28,
    tools: toolGrid(['frame', 'pause', 'mute', 'restart', 'home', 'menu'], 6, width - margin, margin),
    slot: { x: margin, y: barTop, width: stats.width, height: BAR },
    ...waveBar(centred({ width: 340, height: BAR }, between(0, barTop, width, barTop + BAR))),
    toastLane: between(margin + toolsWidth, 24, width - margin - toolsWidth, 24 + TOAST_HEIGHT),
    playArea: { screen, area: between(40, 100, width - 40, barTop - 4), obstacles: [grow(stats, 8)] },
  };
}

/** A phone on its side: a column down each edge. */
function low(screen: Size): HudLayout {
  const { width, height } = screen;
  const margin = 8;
  const stats = statsRect(margin, 196, 21);
  const column = { x: width - margin - 110, width: 110 };
  const half = (column.width - GAP) / 2;
  const start = { ...column, y: height - margin - BAR, height: BAR };
  const auto = { x: column.x, y: start.y - GAP - TOOL, width: half, height: TOOL };
  const area = between(margin + stats.width + 8, margin, column.x - 14, height - margin);
  // Toasts are centred on the screen if that leaves them room.
  const centredWidth = width - 2 * area.x;
  return {
    stats,
    statRowHeight: 21,
    tools: toolGrid(['frame', 'pause', 'mute', 'menu', 'restart', 'home'], 2, width - margin, margin, half),
    slot: { ...start, x: margin, width: stats.width },
    auto,
    speed: { ...auto, x: auto.x + half + GAP },
    start,
    toastLane: { ...area, width: centredWidth >= 300 ? centredWidth : area.width, height: TOAST_HEIGHT },
    playArea: {
      screen,
      area: between(area.x, area.y + TOAST_HEIGHT, area.x + area.width, height - margin),
      obstacles: [],
    },
  };
}

/** An upright phone: figures in the top eighth, and what thumbs press below the board. */
function tall(screen: Size): HudLayout {
  const { width, height } = screen;
  const margin = 8;
  const toolsWidth = 3 * (TOOL + GAP);
  const stats = { x: margin, y: margin, width: Math.min(width - 2 * margin - toolsWidth, 240), height: 46 };
  const hintTop = stats.y + stats.height + 2;
  const hintLines = clamp(Math.floor((height / 8 - hintTop) / STATS.hintLineHeight), 0, 2);
  const hintStrip = between(margin, hintTop, width - margin, hintTop + hintLines * STATS.hintLineHeight);
  const barWidth = Math.min(width - 2 * margin, 420);
  const bar = { x: (width - barWidth) / 2, y: height - margin - BAR, width: barWidth, height: BAR };
  const slot = { x: bar.x, y: bar.y - GAP - TOOL, width: barWidth - toolsWidth, height: TOOL };
  const toastLane = { ...hintStrip, y: hintStrip.y + hintStrip.height + 4, height: TOAST_HEIGHT };
  return {
    stats,
    statRowHeight: 20,
    hintStrip,
    tools: {
      ...toolGrid(['mute', 'home', 'menu'], 3, width - margin, margin + 1),
      ...toolGrid(['restart', 'frame', 'pause'], 3, bar.x + bar.width, slot.y),
    },
    slot,
    ...waveBar(bar),
    toastLane,
    playArea: {
      screen,
      area: between(margin, toastLane.y + TOAST_HEIGHT, width - margin, slot.y - 8),
      obstacles: [],
    },
  };
}

export function layOutHud(screen: Size): HudLayout {
  const { width, height } = screen;
  if (width >= 1000 && height >= 560 && width > height * 1.15) return wide(screen);
  return isUpright(screen) ? tall(screen) : low(screen);
}

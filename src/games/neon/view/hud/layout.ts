import type { PlayArea } from '../../../../render/camera/framing';
import { between, cellOf, type Rect, type Size } from '../../../../render/rect';
import { isUpright } from '../../../../ui/interfaceScale';
import { MOST_TOWER_KINDS } from '../../rules/setup';

export interface HudLayout {
  readonly topBar: Rect;
  readonly frame: Rect;
  readonly speed: Rect;
  readonly pause: Rect;
  readonly menu: Rect;
  readonly dock: Rect;
  readonly dockColumns: number;
  /** For the selected tower, or else the coming wave. On a phone it is the dock's place too, and they take turns. */
  readonly panel: Rect;
  readonly preview: Rect;
  readonly start: Rect;
  /** Only a mission has room kept for them. */
  readonly emp: Rect;
  readonly overdrive: Rect;
  readonly toastLane: Rect;
  readonly playArea: PlayArea;
}

export const GAP = 5;
const TOOL = 44;

function tools(area: Rect, columns: number): Pick<HudLayout, 'frame' | 'speed' | 'pause' | 'menu'> {
  const tool = (index: number): Rect => cellOf(area, columns, 4 / columns, index, GAP);
  return { frame: tool(0), speed: tool(1), pause: tool(2), menu: tool(3) };
}

function abilities(area: Rect, columns: number): Pick<HudLayout, 'emp' | 'overdrive'> {
  const button = (index: number): Rect => cellOf(area, columns, 2 / columns, index, GAP);
  return { emp: button(0), overdrive: button(1) };
}

/** Laptops and monitors: cards along the bottom, and a column on the right. */
function wide(screen: Size): HudLayout {
  const { width, height } = screen;
  const margin = 14;
  const column = { x: width - margin - 232, width: 232 };
  const right = column.x - 12;
  const dockWidth = Math.min(right - margin, 1080);
  const start = { ...column, y: height - margin - 76, height: 76 };
  const preview = { ...column, y: start.y - GAP - 52, height: 52 };
  const middle = (margin + right) / 2;
  return {
    topBar: { x: middle - 240, y: margin, width: 480, height: 52 },
    ...tools({ ...column, y: margin, height: 52 }, 4),
    dock: { ...start, x: middle - dockWidth / 2, width: dockWidth },
    dockColumns: MOST_TOWER_KINDS,
    panel: { ...column, y: preview.y - GAP - 304, height: 304 },
    preview,
    start,
    ...abilities(between(margin, margin, Math.min(margin + 220, middle - 240 - GAP), margin + 52), 2),
    toastLane: between(margin, 74, right, 74),
    playArea: { screen, area: between(margin, 100, right, start.y - 8), obstacles: [] },
  };
}

/** A phone on its side: a column down each edge. */
function low(screen: Size, hasAbilities: boolean): HudLayout {
  const { width, height } = screen;
  const margin = 5;
  const dock = { x: margin, y: margin, width: 152, height: Math.min(height - 2 * margin, 440) };
  const column = { x: width - margin - 104, width: 104 };
  const area = between(dock.x + dock.width + GAP, margin, column.x - GAP, height - margin);
  const start = { ...column, y: height - margin - 60, height: 60 };
  if (hasAbilities && height < 350) Object.assign(start, { y: height - margin - TOOL, height: TOOL });
  const stack = { ...column, y: margin + 2 * (TOOL + GAP), height: 2 * TOOL + GAP };
  const previewTop = Math.max(start.y - GAP - 92, hasAbilities ? stack.y + stack.height + GAP : 0);
  const barWidth = Math.min(area.width, 440);
  return {
    topBar: { x: area.x + (area.width - barWidth) / 2, y: margin, width: barWidth, height: TOOL },
    ...tools({ ...column, y: margin, height: 2 * TOOL + GAP }, 2),
    dock,
    dockColumns: 1,
    panel: dock,
    preview: { ...column, y: previewTop, height: start.y - GAP - previewTop },
    ...abilities(stack, 1),
    start,
    toastLane: { ...area, y: margin + TOOL + GAP },
    playArea: { screen, area: { ...area, y: 64, height: height - 64 - margin }, obstacles: [] },
  };
}

/** An upright phone: figures above the board, and what thumbs press below it. */
function tall(screen: Size, hasAbilities: boolean): HudLayout {
  const { width, height } = screen;
  const margin = 6;
  const [left, right] = [Math.max(margin, width / 2 - 280), Math.min(width - margin, width / 2 + 280)];
  const dock = between(left, height - margin - 140, right, height - margin);
  const row = { y: dock.y - GAP - 50, height: 50 };
  const start = { ...row, x: right - 112, width: 112 };
  const pitch = TOOL + GAP;
  const toolRow = hasAbilities ? { y: row.y - pitch, height: TOOL } : row;
  const menu = { x: right - TOOL, y: margin, width: TOOL, height: TOOL };
  return {
    topBar: between(left, margin, right - 2 * pitch, margin + TOOL),
    menu,
    pause: { ...menu, x: menu.x - pitch },
    frame: { ...toolRow, x: left, width: TOOL },
    speed: { ...toolRow, x: left + pitch, width: TOOL },
    dock,
    dockColumns: Math.ceil(MOST_TOWER_KINDS / 2),
    panel: dock,
    ...abilities({ ...toolRow, x: left + 2 * pitch, width: right - left - 2 * pitch }, 2),
    preview: between(hasAbilities ? left : left + 2 * pitch, row.y, start.x - GAP, row.y + row.height),
    start,
    toastLane: between(left, margin + pitch, right, margin + pitch),
    playArea: { screen, area: between(2, margin + pitch + 34, width - 2, toolRow.y - GAP), obstacles: [] },
  };
}

export function layOutHud(screen: Size, hasAbilities = false): HudLayout {
  if (isUpright(screen)) return tall(screen, hasAbilities);
  return screen.width >= 1060 && screen.height >= 560 ? wide(screen) : low(screen, hasAbilities);
}

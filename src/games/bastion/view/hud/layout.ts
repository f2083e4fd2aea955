import type { PlayArea } from '../../../../render/camera/framing';
import { between, cellOf, centred, type Rect, type Size } from '../../../../render/rect';
import { isUpright } from '../../../../ui/interfaceScale';

export interface HudLayout {
  readonly status: Rect;
  readonly speed: Rect;
  readonly pause: Rect;
  readonly menu: Rect;
  readonly deck: Rect;
  readonly energy: Rect;
  readonly discard: Rect;
  readonly hand: Rect;
  /** The list of boosts, which lets presses through. */
  readonly boosts: Rect;
  /** A champion's health and move. On a phone it takes the boosts' place. */
  readonly champion: Rect;
  readonly toastLane: Rect;
  /** The game's name, until the horn is sounded. */
  readonly title: Rect;
  readonly playArea: PlayArea;
}

const GAP = 6;
const TOOL = 46;
/** A toast with a line of detail. Enemies come from every side, so the arena keeps clear of it. */
const TOAST_HEIGHT = 64;
const CHAMPION_HEIGHT = 50;
const TOOLS_WIDTH = 3 * TOOL + 2 * GAP;

function tools(right: number, y: number): Pick<HudLayout, 'speed' | 'pause' | 'menu'> {
  const tool = (index: number): Rect =>
    cellOf({ x: right - TOOLS_WIDTH, y, width: TOOLS_WIDTH, height: TOOL }, 3, 1, index, GAP);
  return { speed: tool(0), pause: tool(1), menu: tool(2) };
}

/** The draw pile, the energy and the discard pile, in a row. */
function piles(row: Rect): Pick<HudLayout, 'deck' | 'energy' | 'discard'> {
  const width = 62;
  return {
    deck: { ...row, width },
    energy: { ...row, x: row.x + width + GAP, width: row.width - 2 * (width + GAP) },
    discard: { ...row, x: row.x + row.width - width, width },
  };
}

function wide(screen: Size, handHeight: number): HudLayout {
  const { width, height } = screen;
  const margin = 14;
  const hand = centred(
    { width: 510, height: handHeight },
    between(0, height - handHeight - 12, width, height - 12),
  );
  const foot = { y: height - margin - 64, height: 64 };
  const toastLane = {
    x: width - margin - 250,
    y: margin + TOOL + GAP,
    width: 250,
    height: TOAST_HEIGHT + 20,
  };
  return {
    status: { x: margin, y: margin, width: 300, height: 56 },
    ...tools(width - margin, margin),
    energy: { ...foot, x: hand.x - 234, width: 220 },
    deck: { ...foot, x: hand.x + hand.width + 14, width: 84 },
    discard: { ...foot, x: hand.x + hand.width + 106, width: 84 },
    hand,
    champion: { x: margin, y: 78, width: 300, height: CHAMPION_HEIGHT },
    boosts: { x: margin, y: 80, width: 200, height: 240 },
    toastLane,
    title: between(0, hand.y - 70, width, hand.y + 34),
    playArea: { screen, area: between(margin, 6, width - margin, hand.y + 6), obstacles: [toastLane] },
  };
}

/** A phone on its side: the arena on the left, and all else on the right. */
function low(screen: Size): HudLayout {
  const { width, height } = screen;
  const margin = 6;
  const left = width - margin - Math.min(390, width * 0.58);
  const right = width - margin;
  const hand = between(left, height - margin - 146, right, height - margin);
  const row = between(left, hand.y - 56, right, hand.y - 8);
  const area = between(2, 2, left - GAP, height - 2);
  return {
    status: between(left, margin, right - TOOLS_WIDTH - GAP, margin + TOOL),
    ...tools(right, margin),
    ...piles(row),
    hand,
    boosts: between(left, Math.max(margin + TOOL + GAP, row.y - 46), right, row.y - 2),
    champion: between(left, row.y - 4 - CHAMPION_HEIGHT, right, row.y - 4),
    toastLane: between(left, margin + TOOL + GAP, right, margin + TOOL + GAP + TOAST_HEIGHT),
    title: between(left, margin + TOOL + GAP, right, row.y - 4),
    playArea: { screen, area, obstacles: [] },
  };
}

function tall(screen: Size, handHeight: number): HudLayout {
  const { width, height } = screen;
  const margin = 6;
  const [left, right] = [Math.max(margin, width / 2 - 260), Math.min(width - margin, width / 2 + 260)];
  const hand = between(
    left,
    height - margin - Math.max(150, Math.min(handHeight, height - 560), (right - left) * 0.36),
    right,
    height - margin,
  );
  const row = between(left, hand.y - 58, right, hand.y - 10);
  const top = margin + TOOL + GAP;
  return {
    status: between(left, margin, right - TOOLS_WIDTH - GAP, margin + TOOL),
    ...tools(right, margin),
    ...piles(row),
    hand,
    boosts: between(left, Math.max(top, row.y - 84), right, row.y - 4),
    champion: between(left, row.y - 4 - CHAMPION_HEIGHT, right, row.y - 4),
    toastLane: between(left, top, right, top + TOAST_HEIGHT),
    title: between(left, top + 16, right, top + 96),
    playArea: { screen, area: between(0, top + TOAST_HEIGHT, width, row.y - GAP), obstacles: [] },
  };
}

/** Where there is room, the hand is `handHeight` tall. */
export function layOutHud(screen: Size, handHeight = 186): HudLayout {
  if (isUpright(screen)) return tall(screen, handHeight);
  return screen.width >= 1000 && screen.height >= 560 ? wide(screen, handHeight) : low(screen);
}

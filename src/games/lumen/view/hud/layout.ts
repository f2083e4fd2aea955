import type { PlayArea } from '../../../../render/camera/framing';
import { between, type Rect, type Size } from '../../../../render/rect';
import { isUpright } from '../../../../ui/interfaceScale';

export interface HudLayout {
  readonly pause: Rect;
  readonly menu: Rect;
  readonly column: Rect;
  readonly crate: Rect;
  readonly flash: Rect;
  readonly toastLane: Rect;
  /** The game's name, until the night begins. */
  readonly title: Rect;
  /** Only where there is room beside the board. */
  readonly notebook: Rect | undefined;
  readonly playArea: PlayArea;
}

/** The part of a painting that is always in view, in paces. */
export const BOARD: Rect = { x: -4.5, y: 1.7, width: 9, height: 16.1 };

export const NOTEBOOK = { width: 250, height: 316 };

const MARGIN = 8;
const TOOL = 44;
const FLASH = 76;

/** The power, the fixture in hand and Flash all lie under one thumb: below the board, or beside it on a wide screen. */
export function layOutHud(screen: Size): HudLayout {
  const { width, height } = screen;
  const upright = isUpright(screen);
  const boardWidth = (height * BOARD.width) / BOARD.height;
  const beside = (width - boardWidth) / 2;
  // On a low screen the column of power stands beside Flash, since a hint needs the room above.
  const low = height < 380;
  const across = low ? 206 : 2 * FLASH + 2 * MARGIN;
  const left = upright ? MARGIN : Math.min((width + boardWidth) / 2 + 16, width - across - MARGIN);
  const right = upright ? width - MARGIN : left + across;
  const flash = { x: right - FLASH, y: height - MARGIN - FLASH, width: FLASH, height: FLASH };
  const column =
    upright || low
      ? { x: upright ? left : flash.x - 58, y: flash.y - 10, width: 52, height: FLASH + 10 }
      : { x: flash.x + 11, y: flash.y - 130, width: 54, height: 122 };
  const menu = { x: width - MARGIN - TOOL, y: MARGIN, width: TOOL, height: TOOL };
  const lane = upright
    ? between(left + 57, flash.y, flash.x - 6, height)
    : between(
        left,
        Math.max(TOOL + 2 * MARGIN, column.y - 120),
        Math.min(left + 290, width - MARGIN),
        height,
      );
  return {
    menu,
    pause: { ...menu, x: menu.x - TOOL - MARGIN },
    flash,
    column,
    crate: upright
      ? { x: flash.x + 10, y: flash.y - 64, width: 56, height: 56 }
      : { x: left + 10, y: flash.y + 10, width: 56, height: 56 },
    toastLane: lane,
    notebook:
      !upright && height > 480 && beside > NOTEBOOK.width + 40
        ? { ...NOTEBOOK, x: beside - NOTEBOOK.width - 28, y: height - MARGIN - NOTEBOOK.height }
        : undefined,
    title: upright
      ? between(width * 0.14, 6, width - 2 * TOOL - 2 * MARGIN, 64)
      : between(0, height * 0.36, beside, height * 0.36 + 110),
    playArea: {
      screen,
      area: upright ? between(0, menu.y + TOOL, width, flash.y) : between(0, 0, width, height - 6),
      obstacles: [],
    },
  };
}

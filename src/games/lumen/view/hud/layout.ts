import type { PlayArea } from '../../../../render/camera/framing';
import { between, cellOf, type Rect, type Size } from '../../../../render/rect';
import { isUpright } from '../../../../ui/interfaceScale';

export interface HudLayout {
  readonly pause: Rect;
  readonly menu: Rect;
  /** Only in a town with wiring, at night. */
  readonly speed?: Rect;
  /** The forecast in a town with wiring. In Gullhaven, the way to the campaign and then the handbook. */
  readonly notes: Rect;
  readonly column: Rect;
  /** Overload in a town with wiring, and otherwise the fixture in hand. */
  readonly crate: Rect;
  /** At dusk, Begin is here. */
  readonly flash: Rect;
  /** At dusk, the kinds of fixture to choose from, in place of `column` and `crate`. */
  readonly tray: readonly Rect[];
  /** For a button that is there only for a while, such as Skip. */
  readonly offer: Rect;
  readonly toastLane: Rect;
  /** The game's name, until the night begins. */
  readonly title: Rect;
  readonly playArea: PlayArea;
}

export const TRAY_KINDS = 4;

const MARGIN = 8;
const TOOL = 44;
const FLASH = 76;
const SIDE = 116;

type Corner = Pick<HudLayout, 'pause' | 'menu'>;

function layOutUpright(
  screen: Size,
  isWired: boolean,
  { pause, menu }: Corner,
): Omit<HudLayout, keyof Corner> {
  const { width, height } = screen;
  const flash = { x: width - MARGIN - FLASH, y: height - MARGIN - FLASH, width: FLASH, height: FLASH };
  const beside = (x: number, across: number): Rect => ({ x, y: flash.y + 8, width: across, height: 60 });
  const notes = isWired ? beside(MARGIN, 62) : { x: MARGIN, y: MARGIN, width: 72, height: 54 };
  const tray = between(notes.x + notes.width + 6, flash.y + 8, Math.min(flash.x - 6, 360), flash.y + 68);
  return {
    flash,
    notes,
    ...(isWired && { speed: { x: tray.x + 58, y: flash.y + 16, width: TOOL, height: TOOL } }),
    column: {
      x: isWired ? tray.x : MARGIN,
      y: flash.y - (isWired ? 0 : 10),
      width: 52,
      height: FLASH + (isWired ? 0 : 10),
    },
    crate: isWired ? beside(flash.x - 88, 80) : { x: flash.x + 8, y: flash.y - 68, width: 60, height: 60 },
    tray: Array.from({ length: TRAY_KINDS }, (_, index) => cellOf(tray, TRAY_KINDS, 1, index, 4)),
    offer: {
      x: isWired ? pause.x : (width - 96) / 2,
      y: MARGIN + (isWired ? TOOL + 6 : 0),
      width: 96,
      height: TOOL,
    },
    toastLane: isWired
      ? between(MARGIN, 6, pause.x - 6, height)
      : between(MARGIN + 57, flash.y, flash.x - 6, height),
    title: between(MARGIN + 76, 6, pause.x - 4, 64),
    playArea: { screen, area: between(0, menu.y + TOOL, width, flash.y), obstacles: [] },
  };
}

function layOutWide(screen: Size, isWired: boolean, { pause }: Corner): Omit<HudLayout, keyof Corner> {
  const { width, height } = screen;
  const left = width - MARGIN - SIDE;
  const flash = { x: left + (SIDE - FLASH) / 2, y: height - MARGIN - FLASH, width: FLASH, height: FLASH };
  const notesHeight = height < 330 ? TOOL : 54;
  const trayHeight = Math.min(124, flash.y - 2 * MARGIN - TOOL - notesHeight - 10);
  const tray = { x: left, y: flash.y - 6 - trayHeight, width: SIDE, height: trayHeight };
  const toastLane = between(MARGIN, 6, Math.min(330, 0.45 * width), height);
  const speed = isWired ? { ...pause, x: pause.x - TOOL - MARGIN } : undefined;
  return {
    flash,
    speed,
    notes: { x: pause.x, y: MARGIN + TOOL + 6, width: 2 * TOOL + MARGIN, height: notesHeight },
    column: { ...tray, width: 46 },
    crate: { x: left + 50, y: tray.y + tray.height - 60, width: SIDE - 50, height: 60 },
    tray: Array.from({ length: TRAY_KINDS }, (_, index) => cellOf(tray, 2, 2, index, 4)),
    offer: { x: (speed ?? pause).x - MARGIN - 96, y: MARGIN, width: 96, height: TOOL },
    toastLane,
    title: between(Math.min(0.79 * left, left - 130), 2, pause.x - 2, Math.min(92, 0.175 * height)),
    playArea: { screen, area: between(0, 0, left, height), obstacles: [] },
  };
}

/** The controls all lie under one thumb: below the board, or beside it on a wide screen. The play area is the same in every town. */
export function layOutHud(screen: Size, isWired: boolean): HudLayout {
  const menu = { x: screen.width - MARGIN - TOOL, y: MARGIN, width: TOOL, height: TOOL };
  const corner = { menu, pause: { ...menu, x: menu.x - TOOL - MARGIN } };
  return {
    ...corner,
    ...(isUpright(screen) ? layOutUpright(screen, isWired, corner) : layOutWide(screen, isWired, corner)),
  };
}

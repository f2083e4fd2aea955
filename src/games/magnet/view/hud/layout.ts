import type { PlayArea } from '../../../../render/camera/framing';
import { between, type Rect, type Size } from '../../../../render/rect';

export interface HudLayout {
  readonly bar: Rect;
  readonly mute: Rect;
  readonly pause: Rect;
  readonly tipLane: Rect;
  readonly badge: Rect;
  readonly split: Rect;
  /** A puzzle's buttons. */
  readonly retry: Rect;
  readonly hint: Rect;
  /** Level 1's instruction. It makes way for the badge at the first press. */
  readonly card: Rect;
  readonly playArea: PlayArea;
}

const BUTTON = 46;
const BADGE = { width: 136, height: 36 };

/** A puzzle's tips are longer, so `longTips` leaves them more room. */
export function layOutHud(screen: Size, withCard: boolean, longTips = false): HudLayout {
  const { width, height } = screen;
  const margin = width >= 1000 ? 16 : 8;
  const pause = { x: width - margin - BUTTON, y: margin + 4, width: BUTTON, height: BUTTON };
  const mute = { ...pause, x: pause.x - BUTTON - 6 };
  const bar = { x: margin, y: margin, width: Math.min(mute.x - 6 - margin, 340), height: 56 };
  const barBottom = bar.y + bar.height + 5;

  // The tip goes between the bar and the buttons if there is room, and otherwise under them.
  const tipBeside = width >= 760;
  const centredLane = width >= 1160;
  const tipLane = tipBeside
    ? between(
        bar.x + bar.width + 10,
        margin + 6,
        centredLane ? width - bar.x - bar.width - 10 : mute.x - 10,
        margin + 6,
      )
    : between(margin, barBottom + 6, width - margin, barBottom + 6);
  const top = tipBeside ? barBottom + 4 : barBottom + (longTips ? 68 : 50);

  // A low screen has width to spare and no height, so there the bottom furniture stands in a corner.
  const low = height < 520;
  const cardWidth = low ? Math.min(330, width / 2 - 50) : Math.min(330, width - 2 * margin);
  const card = {
    x: low ? margin : (width - cardWidth) / 2,
    y: height - margin - 69,
    width: cardWidth,
    height: 64,
  };
  const badge = {
    x: low ? margin : (width - BADGE.width) / 2,
    y: height - margin - 4 - BADGE.height,
    ...BADGE,
  };
  const retry = { ...pause, y: height - margin - 5 - BUTTON };
  const side = low ? margin + BADGE.width : margin;
  const bottom = low ? height - margin : (withCard ? card.y : badge.y) - 4;
  return {
    bar,
    mute,
    pause,
    tipLane,
    badge,
    split: { ...badge, y: badge.y - 38, height: 30 },
    retry,
    hint: low
      ? { ...retry, x: retry.x - 40, y: retry.y - BUTTON - 10, width: BUTTON + 40 }
      : { ...retry, x: margin, width: BUTTON + 40 },
    card,
    playArea: { screen, area: between(side, top, width - side, bottom), obstacles: [] },
  };
}

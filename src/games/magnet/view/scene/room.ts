import { grow, type Rect } from '../../../../render/rect';

const MARGIN_CELLS = 2.5;

/** The part of the board that the editor shows, round the middles of a course's cells. */
export function roomRound(bounds: Rect): Rect {
  return grow(bounds, MARGIN_CELLS);
}

import type { Glyph } from '../../../../ui/widgets/icons';
import type { Medal } from '../../rules/puzzle/PuzzleState';
import { GLYPHS } from '../hud/glyphs';

export const PIECE_GLYPHS = {
  junction: { stroke: 'M9 21V3M9 15q0-6 6-6h5M17 6l3 3-3 3' },
  gap: { stroke: 'M2 17h6v3M22 17h-6v3M7 13q5-9 10 0' },
  open: { stroke: 'M6 21V13q0-4 4-4h11M6 7V3M3.5 5.5 6 3l2.5 2.5' },
  flag: { stroke: 'M7 21V4', fill: 'M7 4l11 4-11 4z' },
  gem: { stroke: 'M7.5 5h9l4 5-8.5 10L3.5 10zM3.5 10h17' },
  latch: { stroke: 'M12 4a8 8 0 1 0 .01 0', fill: 'M12 8.5a3.5 3.5 0 1 0 .01 0' },
  toggle: { stroke: 'M12 4a8 8 0 1 0 .01 0M8 16l8-8' },
  timer: { stroke: 'M12 6a7.5 7.5 0 1 0 .01 0M12 10v3.5l2.5 1.5M10 3h4' },
  hold: { stroke: 'M4 4h16v16H4z', fill: 'M9 9h6v6H9z' },
  red: GLYPHS.repel,
  redJunction: { stroke: 'M12 21V3M12 15q0-6 6-6h3M6 12a3 3 0 1 0 .01 0' },
  polePad: { stroke: 'M4 4h16v16H4zM12 8a4 4 0 1 0 .01 0' },
  coil: { stroke: 'M2 12h3M19 12h3M7 6c-3 0-3 12 0 12s3-12 5-12-2 12 1 12 1-12 4-12 3 12 0 12' },
  screen: { stroke: 'M4 20v-8a8 8 0 0 1 16 0v8h-4v-8a4 4 0 0 0-8 0v8z' },
  turntable: { stroke: 'M12 4a8 8 0 1 0 .01 0M9.5 5v14M14.5 5v14' },
  lift: { stroke: 'M5 3v18M19 3v18M5 17h14M12 13V6M9 9l3-3 3 3' },
  seesaw: { stroke: 'M3 15l18-7M12 12l-4 8h8z' },
  belt: { stroke: 'M6 7h12a5 5 0 0 1 0 10H6A5 5 0 0 1 6 7M8 10l2 2-2 2M14 10l2 2-2 2' },
  magnet: { stroke: 'M5 4v8a7 7 0 0 0 14 0V4h-4v8a3 3 0 0 1-6 0V4zM5 8h4M15 8h4' },
} satisfies Record<string, Glyph>;

export const MEDAL_GLYPHS: Record<Medal, Glyph> = {
  time: PIECE_GLYPHS.timer,
  presses: GLYPHS.finger,
  gems: PIECE_GLYPHS.gem,
};

export const LOCK: Glyph = { stroke: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3' };

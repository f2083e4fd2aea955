import type { Glyph } from '../../../ui/widgets/icons';

export const GLYPHS = {
  lamp: { fill: 'M14 9h5l-1 4h-3z', stroke: 'M8 21V7q0-4 4-4t4.5 5M5 21h6' },
  beacon: { fill: 'M4 6h7l2-1v8l-2-1H4z', stroke: 'M8 13l-3 8M8 13l3 8M17 6l4-2M17 9h5M17 12l4 2' },
  flash: { fill: 'M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z' },
  moon: { fill: 'M14 4a8 8 0 1 0 6 11.5A7 7 0 0 1 14 4z' },
  bolt: { fill: 'M13.5 3.5 7 13h4.5l-1 7.5L17 11h-4.5z' },
  arrow: { fill: 'M8 5l10 7-10 7 3-7z' },
  cable: { stroke: 'M6 17c8 2 4-12 12-10', fill: 'M4.5 15a2 2 0 1 0 .01 0M19.5 5a2 2 0 1 0 .01 0' },
  overload: {
    fill: 'M13 5.5 8.5 12.5H12l-1 6 4.5-7H12z',
    stroke: 'M3 12h2M19 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5',
  },
  fork: { stroke: 'M12 3v7M12 10c0 5-6 5-6 11M12 10c0 5 6 5 6 11' },
  tide: { stroke: 'M3 9q2.25-4 4.5 0t4.5 0 4.5 0 4.5 0M3 16q2.25-4 4.5 0t4.5 0 4.5 0 4.5 0' },
  clock: { stroke: 'M12 4a8 8 0 1 0 .01 0M12 8v4.5l3 2' },
} satisfies Record<string, Glyph>;

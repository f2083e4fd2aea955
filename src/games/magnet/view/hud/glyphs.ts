import type { Glyph } from '../../../../ui/widgets/icons';

export const GLYPHS = {
  finger: {
    stroke:
      'M9 14V4.8a1.7 1.7 0 0 1 3.4 0v5.4l5.2 1c1.3.3 2 1.3 1.9 2.6l-.7 5c-.2 1.4-1.2 2.4-2.7 2.4h-4.4c-.9 0-1.7-.4-2.2-1.1L5 14.6c-.9-1.4.9-2.8 2.1-1.7L9 14.7',
  },
  attract: { stroke: 'M12 4a8 8 0 1 0 .01 0M12 8.5v7M8.5 12h7' },
  repel: { stroke: 'M12 4a8 8 0 1 0 .01 0M8.5 12h7' },
  gate: { stroke: 'M5 19V9M19 19v-7M5 11l12-6M3 19h18' },
} satisfies Record<string, Glyph>;

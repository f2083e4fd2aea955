import type { Glyph } from '../../../ui/widgets/icons';

export const GLYPHS = {
  deck: { stroke: 'M8.5 7h10v14h-10zM5.5 17V4h10' },
  discard: { stroke: 'M5 7h14M9.5 7V4.5h5V7M7 7l1 13h8l1-13M12 11v5' },
} satisfies Record<string, Glyph>;

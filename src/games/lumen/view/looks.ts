import type { Glyph } from '../../../ui/widgets/icons';
import type { FixtureKind } from '../rules/setup';

export interface FixtureLook {
  readonly name: string;
  readonly line: string;
  readonly glyph: Glyph;
  readonly light: readonly [r: number, g: number, b: number];
}

export const FIXTURES: Record<FixtureKind, FixtureLook> = {
  lamp: {
    name: 'Lamp',
    line: 'It casts a round pool of light below it.',
    light: [1, 0.76, 0.42],
    glyph: { fill: 'M14 9h5l-1 4h-3z', stroke: 'M8 21V7q0-4 4-4t4.5 5M5 21h6' },
  },
  beacon: {
    name: 'Beacon',
    line: 'It throws a long beam along the road.',
    light: [1, 0.86, 0.56],
    glyph: { fill: 'M4 6h7l2-1v8l-2-1H4z', stroke: 'M8 13l-3 8M8 13l3 8M17 6l4-2M17 9h5M17 12l4 2' },
  },
  prism: {
    name: 'Prism',
    line: 'It splits its light over three spots.',
    light: [1, 0.66, 0.8],
    glyph: { stroke: 'M9 4l6 13H3zM16 9l5-3M17 12h5M18 15l4 3M6 21h6' },
  },
  mirror: {
    name: 'Mirror',
    line: 'Set it near a lit one. It needs no power.',
    light: [0.72, 0.95, 1],
    glyph: { stroke: 'M12 3a5.5 7 0 1 0 .01 0M12 17v4M8 21h8M10 11l3-4' },
  },
};

export const FLASH: Glyph = { fill: 'M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z' };

export const NIGHT_NAMES = ['First', 'Second', 'Third', 'Fourth', 'Fifth'];

export const MOON: Glyph = { fill: 'M14 4a8 8 0 1 0 6 11.5A7 7 0 0 1 14 4z' };

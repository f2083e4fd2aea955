import { t, msg, translateName, type Text } from '../../../sim/text';
import type { Glyph } from '../../../ui/widgets/icons';
import type { FixtureLook, FixtureType } from '../rules/setup';

export interface Appearance {
  readonly name: Text;
  /** For one that is waiting to be placed. */
  readonly prompt: Text;
  readonly line: Text;
  readonly glyph: Glyph;
  readonly light: readonly [r: number, g: number, b: number];
}

export const FIXTURES: Record<FixtureLook, Appearance> = {
  lamp: {
    name: msg('Lamp'),
    prompt: msg('A lamp to place'),
    line: msg('It casts a round pool of light below it.'),
    light: [1, 0.76, 0.42],
    glyph: { fill: 'M14 9h5l-1 4h-3z', stroke: 'M8 21V7q0-4 4-4t4.5 5M5 21h6' },
  },
  beacon: {
    name: msg('Beacon'),
    prompt: msg('A beacon to place'),
    line: msg('It throws a long beam along the road.'),
    light: [1, 0.86, 0.56],
    glyph: { fill: 'M4 6h7l2-1v8l-2-1H4z', stroke: 'M8 13l-3 8M8 13l3 8M17 6l4-2M17 9h5M17 12l4 2' },
  },
  prism: {
    name: msg('Prism'),
    prompt: msg('A prism to place'),
    line: msg('It splits its light over three spots.'),
    light: [1, 0.66, 0.8],
    glyph: { stroke: 'M9 4l6 13H3zM16 9l5-3M17 12h5M18 15l4 3M6 21h6' },
  },
  mirror: {
    name: msg('Mirror'),
    prompt: msg('A mirror to place'),
    line: msg('Set it near a lit one. It needs no power.'),
    light: [0.72, 0.95, 1],
    glyph: { stroke: 'M12 3a5.5 7 0 1 0 .01 0M12 17v4M8 21h8M10 11l3-4' },
  },
};

export function fixtureName({ name, look }: FixtureType): string {
  return name ? translateName(name) : t(FIXTURES[look].name);
}

export const FLASH: Glyph = { fill: 'M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z' };

export const MOON: Glyph = { fill: 'M14 4a8 8 0 1 0 6 11.5A7 7 0 0 1 14 4z' };

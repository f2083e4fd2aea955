import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Region } from '../../../rules/maze/setup';

export const hex = (text: string): Color3 => Color3.FromHexString(text);

const SHADES = [
  'grass',
  'high',
  'wild',
  'paving',
  'mud',
  'water',
  'foam',
  'soil',
  'cliff',
  'rock',
  'leaf',
  'bloom',
  'roof',
  'lamp',
] as const;
export type Shades = Readonly<Record<(typeof SHADES)[number], Color3>>;

function shades(...colors: string[]): Shades {
  return Object.fromEntries(SHADES.map((name, index) => [name, hex(colors[index] as string)])) as Shades;
}

/** The ground is kept dark and cool, so that lavender towers and warm enemies stand out on it. */
// prettier-ignore
export const REGION_SHADES: Record<Region, Shades> = {
  //              grass      high       wild       paving     mud        water      foam       soil       cliff      rock       leaf       bloom      roof       lamp
  meadow: shades('#35805f', '#58a05f', '#2a6a52', '#7d7a92', '#54382e', '#2462b8', '#79c4f0', '#6a4640', '#5a4c7c', '#8582a8', '#3fa562', '#ff9ec0', '#e0604e', '#ffc46b'),
  fen:    shades('#235a6e', '#3a8590', '#1b4459', '#6c7490', '#46302c', '#5634a8', '#c58cff', '#3d2f4c', '#2f4466', '#5b6a94', '#7a9c3c', '#ff7fd8', '#e8a23e', '#8dffd9'),
  peak:   shades('#6678a0', '#9ab8e2', '#b4c9ee', '#6b6470', '#4a3a44', '#2fa5d6', '#c8f2ff', '#4a5280', '#3a4070', '#7d86b4', '#1f6b6c', '#8ff3ff', '#c2455f', '#ffb15e'),
};

/** From 0 to 1, and always the same for one place and purpose. */
export function noise(x: number, y: number, purpose = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + purpose * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

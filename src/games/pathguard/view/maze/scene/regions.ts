import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Region } from '../../../rules/maze/setup';
import type { SkyColors } from '../../scene/sky';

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
  fen:    shades('#4a632f', '#7a8f3c', '#30482a', '#767466', '#3c2420', '#07323c', '#2a9a8c', '#3d2f2c', '#27444a', '#5b7474', '#4f8a48', '#ff7fd8', '#e8a23e', '#ffb84a'),
  peak:   shades('#4c70b4', '#a8c8f4', '#dceaff', '#434c70', '#4a3a44', '#2fa5d6', '#c8f2ff', '#4a5280', '#3a4070', '#7d86b4', '#1f6b6c', '#8ff3ff', '#c2455f', '#ffb15e'),
};

export const REGION_SKIES: Record<Region, SkyColors> = {
  meadow: { tint: [2.1, 1.35, 1.15], horizon: [0.5, 0.2, 0.04], aurora: 0 },
  fen: { tint: [0.75, 1.6, 0.7], horizon: [0.2, 0.24, 0.04], aurora: 0 },
  peak: { tint: [1.15, 1.9, 1.4], horizon: [0.06, 0.14, 0.18], aurora: 1 },
};

/** From 0 to 1, and always the same for one place and purpose. */
export function noise(x: number, y: number, purpose = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + purpose * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

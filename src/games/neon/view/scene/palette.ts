import { Color3 } from '@babylonjs/core/Maths/math.color';
import { byKind } from '../../../../sim/state/byKind';
import { ENEMY_LOOKS, TOWER_LOOKS } from '../../rules/tuning';
import { ENEMIES, TOWERS } from '../looks';
import { INKS } from '../theme';

const hex = (color: string): Color3 => Color3.FromHexString(color);

export const TOWER_COLORS = byKind(TOWER_LOOKS, (look) => hex(TOWERS[look].color));
export const ENEMY_COLORS = byKind(ENEMY_LOOKS, (look) => hex(ENEMIES[look].color));

export const PALETTE = {
  white: Color3.White(),
  steel: hex('#8a93c4'),
  dark: hex('#272b4d'),
  cyan: hex(INKS.cyan),
  pink: hex(INKS.pink),
  road: hex(INKS.road),
  violet: hex('#7b5cff'),
  gold: hex(INKS.gold),
  valid: hex(INKS.green),
  invalid: hex(INKS.red),
  frost: hex('#2458ff'),
};

/** Vertex alpha values, which the `hull` shader reads as glow strength. */
export const MATTE = 0;
export const GLOW = 1;

import { Color3 } from '@babylonjs/core/Maths/math.color';
import { COLORS } from '../theme';

const hex = (text: string): Color3 => Color3.FromHexString(text);

export const PALETTE = {
  white: Color3.White(),
  cyan: hex(COLORS.cyan),
  red: hex(COLORS.red),
  yellow: hex(COLORS.yellow),
  green: hex(COLORS.green),
  orange: hex(COLORS.orange),
  blue: hex(COLORS.blue),
  cream: hex('#fff1d8'),
  haze: hex('#ffe3c4'),
  shadow: hex('#a5502a'),
  contactShadow: hex('#1d1233'),
  hole: hex('#24141c'),
  spent: hex('#a8987f'),
  groove: hex('#8b94a6'),
  cursor: hex('#16405f'),
  blocks: ['#fff3dd', '#8fc4ee', '#f6a478', '#c5a8ee', '#ffe0ae'].map(hex),
  stones: ['#ffe9cf', '#f3b183', '#f8c9a0'].map(hex),
};

/** Rail colour by slope, so that climbs are easy to spot. */
export const RAIL_COLORS = { [-1]: hex('#8d5be0'), 0: hex('#3672dc'), 1: hex('#f97f2c') };

import { Color3 } from '@babylonjs/core/Maths/math.color';
import {
  BALL_COLORS,
  CARRIER_COLORS,
  COPPER_COLOR,
  GEM_COLOR,
  LEAD_COLOR,
  SLOPE_COLOR,
  WIRE_COLORS,
} from '../looks';

export const hex = (text: string): Color3 => Color3.FromHexString(text);

export const INKS = {
  turntable: hex(CARRIER_COLORS.turntable),
  lift: hex(CARRIER_COLORS.lift),
  seesaw: hex(CARRIER_COLORS.seesaw),
  gem: hex(GEM_COLOR),
  lead: hex(LEAD_COLOR),
  copper: hex(COPPER_COLOR),
  slope: hex(SLOPE_COLOR),
  dark: hex('#2b2438'),
  rubber: hex('#3d3a4d'),
  brass: hex('#f0b63a'),
  redBall: hex('#f5303c'),
};

const WIRES = WIRE_COLORS.map((color) => hex(color || '#fff1d8'));
const BALLS = BALL_COLORS.map(hex);

/** Cream for a machine that has no wire. */
export const wireColor = (wire = 0): Color3 => WIRES[wire] as Color3;
export const ballColor = (ball: number): Color3 => BALLS[ball] as Color3;

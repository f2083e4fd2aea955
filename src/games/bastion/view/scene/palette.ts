import { Color3 } from '@babylonjs/core/Maths/math.color';

export const hex = (color: string): Color3 => Color3.FromHexString(color);

/** The keep and the land use warm colours and enemies use cool ones, so that enemies always stand out. */
export const PALETTE = {
  white: Color3.White(),
  stone: hex('#d8bf9f'),
  oldStone: hex('#a4876f'),
  ruin: hex('#6f5550'),
  wood: hex('#7a4524'),
  bark: hex('#3a2220'),
  iron: hex('#dfe5ee'),
  banner: hex('#d6361f'),
  gold: hex('#ffcb4a'),
  ember: hex('#ff7a24'),
  flame: hex('#ffc65a'),
  blood: hex('#ff3b2e'),
  ward: hex('#7cc8ff'),
  barrier: hex('#1f6bff'),
  heal: hex('#8dff8a'),
  magic: hex('#d884ff'),
  tar: hex('#241019'),
  shadow: hex('#12060a'),
  raider: hex('#4f8fe8'),
  archer: hex('#46d3a6'),
  brute: hex('#8468d8'),
  champion: hex('#343a66'),
  bone: hex('#f1f0e6'),
  flash: new Color3(2.4, 2, 1.8),
  fury: new Color3(1.7, 0.6, 0.55),
};

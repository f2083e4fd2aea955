import { Color3 } from '@babylonjs/core/Maths/math.color';

const hex = (text: string): Color3 => Color3.FromHexString(text);

export const PALETTE = {
  white: Color3.White(),
  shadow: hex('#02030d'),
  floor: hex('#152253'),
  floorEdge: hex('#0e173d'),
  gridLine: hex('#294597'),
  rim: hex('#2b3a80'),
  rimEdge: hex('#4a5cb4'),
  plinth: hex('#2c3a86'),
  plinthFoot: hex('#18205a'),
  path: hex('#1d9a88'),
  pathAlternate: hex('#1b917f'),
  pathSide: hex('#12605f'),
  pathArrow: hex('#45c5a9'),
  start: hex('#4cf07a'),
  end: hex('#ff4558'),
  towerBase: hex('#7073dc'),
  towerTrim: hex('#3d3f9c'),
  towerHead: hex('#c6c0ff'),
  towerCap: hex('#dcd9ff'),
  enemy: hex('#ffc933'),
  veteran: hex('#f5a316'),
  enemyEye: hex('#3a2210'),
  hitFlash: hex('#ff2a2a'),
  shot: hex('#7df6ff'),
  shotHalo: hex('#19c8ff'),
  lantern: hex('#a9c4ff'),
  valid: hex('#3dff8a'),
  invalid: hex('#ff3b52'),
};

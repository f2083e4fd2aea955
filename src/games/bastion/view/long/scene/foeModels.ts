import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { around, ball, bothSides, box, put, rod, stretch } from '../../../../../render/shapes';
import type { EnemyLook } from '../../../rules/long/looks';
import { eyes, FOE_MODELS as SHORT, legs, type FoeModel } from '../../scene/foeModels';
import { hex, PALETTE } from '../../scene/palette';

const { bone, iron, wood, bark, gold, blood, champion: navy } = PALETTE;
const QUARTER = Math.PI / 2;

export const FOE_COLORS: Record<EnemyLook, Color3> = {
  raider: PALETTE.raider,
  archer: PALETTE.archer,
  brute: PALETTE.brute,
  hound: hex('#a9cdf0'),
  shield: hex('#3f5fc0'),
  sapper: hex('#4fd4ee'),
  catapult: hex('#5b6fa8'),
  banner: hex('#ef62e8'),
  crow: hex('#6470dc'),
  hexer: hex('#b04fd8'),
  wagon: hex('#3f7fe0'),
  breaker: hex('#7a58e0'),
  mireQueen: hex('#2fbf92'),
  winterKing: hex('#8fd6ff'),
};
const HEX_LIGHT = hex('#c4ff7a');

const soldier = (cloth: Color3): VertexData[] => [
  ...legs(0.32, 0.22, 0.8),
  put(stretch(rod([0.62, 0.66], 1, cloth), [1.05, 1, 0.8]), [0, 0.7, 0]),
  put(ball(0.5, bone, 2), [0, 2.05, 0.05]),
  put(rod([0.54, 0.2], 0.45, cloth), [0, 2.2, 0.02]),
  ...eyes(2.06, 0.48, 0.18),
];

const wheels = (apart: number, along: readonly number[], radius: number): VertexData[] =>
  bothSides((side) =>
    along.map((z) => put(rod([radius, radius], 0.16, bark), [side * apart + 0.08, radius, z], 0, 0, QUARTER)),
  );

const robed = (cloth: Color3, height: number): VertexData[] => [
  rod([0.9, 0.38], height, cloth.scale(0.75)),
  put(rod([0.68, 0.3], 0.45, cloth), [0, height - 0.35, 0]),
  put(ball(0.38, bone, 2), [0, height + 0.35, 0.08]),
  ...eyes(height + 0.38, 0.4, 0.14),
];

const staff = (): VertexData[] => [
  put(rod([0.07, 0.07], 2.2, bark, 1, 1), [0, -0.5, 0]),
  put(ball(0.3, HEX_LIGHT.scale(1.4), 2), [0, 1.9, 0]),
];
const STEADY = { steps: 2, hop: 0.12, roll: 0.08, lean: 0.08 };
const ROLLING = { steps: 4, hop: 0.03, roll: 0.03, lean: 0 };

export const FOE_MODELS: Record<EnemyLook, FoeModel> = {
  raider: SHORT.raider,
  archer: SHORT.archer,
  brute: SHORT.brute,
  hound: {
    height: 2,
    gait: { steps: 2.4, hop: 0.6, roll: 0.05, lean: 0.1 },
    arm: { x: 0, y: 1.1, rest: -1, raised: -0.2 },
    body: () => [
      put(stretch(ball(1, FOE_COLORS.hound, 2), [0.55, 0.55, 1.15]), [0, 1, 0]),
      put(ball(0.5, FOE_COLORS.hound, 2), [0, 1.45, 1.1]),
      put(rod([0.28, 0.14], 0.6, navy, 1, 1), [0, 1.35, 1.35], 0, QUARTER),
      ...bothSides((side) => [
        put(rod([0.2, 0], 0.55, navy, 1, 1), [side * 0.26, 1.75, 1]),
        put(rod([0.13, 0.2], 0.9, navy, 1, 1), [side * 0.35, 0, 0.7 + side * 0.2]),
        put(rod([0.13, 0.2], 0.9, navy, 1, 1), [side * 0.35, 0, -0.7 - side * 0.2]),
      ]),
    ],
    weapon: () => [put(rod([0.2, 0], 1.1, FOE_COLORS.hound, 1, 1), [0, 0.7, -0.5])],
  },
  shield: {
    height: 2.8,
    gait: STEADY,
    arm: { x: 0.9, y: 1.2, rest: 0.2, raised: -0.9 },
    body: () => [
      ...soldier(FOE_COLORS.shield),
      put(box([2, 2.2, 0.16], iron, 1, 0.06), [0, 1.35, 0.75], 0, -0.35),
      put(box([0.4, 2.24, 0.24], FOE_COLORS.shield), [0, 1.35, 0.75], 0, -0.35),
      put(box([2.04, 0.36, 0.24], FOE_COLORS.shield), [0, 1.55, 0.68], 0, -0.35),
    ],
    weapon: () => [rod([0.06, 0.06], 1.9, wood, 1, 1), put(rod([0.16, 0], 0.5, iron, 1, 1), [0, 1.9, 0])],
  },
  sapper: {
    height: 3.6,
    gait: { steps: 3.4, hop: 0.35, roll: 0.16, lean: 0.25 },
    arm: { x: 0, y: 2.1, rest: -0.4, raised: 0.9 },
    body: () => soldier(FOE_COLORS.sapper),
    weapon: () => [
      put(stretch(ball(0.85, blood, 2), [1, 1.05, 1]), [0, 0.9, -0.2]),
      ...[0.5, 1.2].map((y) => put(rod([0.82, 0.82], 0.12, bark), [0, y, -0.2])),
      put(ball(0.22, gold.scale(1.6), 1), [0, 1.95, -0.2]),
    ],
  },
  catapult: {
    height: 2,
    gait: ROLLING,
    arm: { x: 0, y: 0.6, rest: -0.2, raised: -1.25 },
    body: () => [
      ...wheels(0.75, [-0.65, 0.65], 0.38),
      ...bothSides((side) => [
        put(box([0.22, 0.22, 2.1], FOE_COLORS.catapult), [side * 0.52, 0.5, 0]),
        put(box([0.18, 1.1, 0.18], FOE_COLORS.catapult), [side * 0.52, 1, 0.3]),
      ]),
      put(box([1.3, 0.22, 0.22], iron), [0, 1.5, 0.3]),
      put(box([1.2, 0.14, 0.8], navy), [0, 0.5, -0.3]),
    ],
    weapon: () => [
      rod([0.12, 0.09], 1.7, bone, 1, 1),
      put(ball(0.36, PALETTE.ember.scale(1.3), 2), [0, 1.8, 0.15]),
    ],
  },
  banner: {
    height: 5.4,
    gait: STEADY,
    arm: { x: 0.8, y: 1, rest: -0.1, raised: 0.5 },
    body: () => soldier(navy.scale(1.5)),
    weapon: () => [
      rod([0.08, 0.07], 4.3, bone, 1, 1),
      put(box([2, 1.7, 0.08], FOE_COLORS.banner), [0, 3.2, 0.1], 0, -0.3),
      put(box([0.6, 0.6, 0.16], gold), [0, 3.2, 0.1], 0, -0.3, QUARTER / 2),
    ],
  },
  crow: {
    height: 1.2,
    altitude: 0.9,
    gait: { steps: 3, hop: 0.6, roll: 0.45, lean: 0 },
    arm: { x: 0, y: 0.4, rest: QUARTER, raised: 1 },
    body: () => [
      put(stretch(ball(1, FOE_COLORS.crow, 2), [0.42, 0.4, 0.9]), [0, 0.4, 0]),
      ...bothSides((side) =>
        put(
          stretch(rod([0.75, 0], 1.9, FOE_COLORS.crow, 1, 1), [0.12, 1, 1]),
          [0, 0.45, 0],
          side * 0.3,
          0,
          -side * 1.3,
        ),
      ),
      put(stretch(rod([0.1, 0.5], 0.8, navy, 1, 1), [1, 1, 0.15]), [0, 0.4, -0.7], 0, -QUARTER),
    ],
    weapon: () => [put(rod([0.2, 0], 0.6, gold, 1, 1), [0, 0.8, 0])],
  },
  hexer: {
    height: 3.9,
    gait: { ...STEADY, hop: 0.05 },
    arm: { x: 0.85, y: 1.3, rest: 0.3, raised: -0.5 },
    body: () => [
      ...robed(FOE_COLORS.hexer, 1.9),
      put(rod([0.95, 0.4], 0.15, navy), [0, 2.5, 0]),
      put(rod([0.42, 0], 1.2, FOE_COLORS.hexer), [0, 2.6, 0], 0, -0.2),
    ],
    weapon: staff,
  },
  wagon: {
    height: 1.9,
    gait: ROLLING,
    arm: { x: 0, y: 0.5, rest: QUARTER, raised: 1.1 },
    body: () => [
      ...wheels(0.72, [-0.6, 0.6], 0.4),
      put(box([1.25, 0.5, 2], navy, 1, 0.05), [0, 0.65, 0]),
      put(rod([0.66, 0.66], 1.8, FOE_COLORS.wagon), [0, 1, -0.9], 0, QUARTER),
      ...[-0.85, -0.05, 0.75].map((z) => put(rod([0.69, 0.69], 0.1, bone), [0, 1, z], 0, QUARTER)),
    ],
    weapon: () => [put(rod([0.22, 0], 0.7, iron, 1, 1), [0, 0.9, 0])],
  },
  breaker: {
    ...SHORT.brute,
    height: 3,
    body: () => [
      ...SHORT.brute.body(),
      ...bothSides((side) => put(rod([0.2, 0], 1, gold, 1, 1), [side * 0.3, 2.2, 0.5], 0, 0.3, -side * 0.8)),
      put(box([1.5, 1.5, 0.12], blood.scale(0.7)), [0, 1.2, -0.8], 0, 0.2),
    ],
    weapon: () => [rod([0.1, 0.1], 1.7, wood, 1, 1), put(box([0.7, 0.7, 1.2], iron, 1, 0.1), [0, 1.7, 0])],
  },
  mireQueen: {
    height: 3.5,
    gait: { ...STEADY, hop: 0.04 },
    arm: { x: 0.8, y: 1.4, rest: 0.3, raised: -0.7 },
    body: () => [
      ...robed(FOE_COLORS.mireQueen, 2),
      ...around(7, () => put(rod([0.2, 0], 1, navy, 1, 1), [0, 0.1, 0.6], 0, 1.1)),
      ...around(5, () => put(rod([0.09, 0], 0.9, HEX_LIGHT, 1, 1), [0, 2.55, 0.22], 0, 0.45)),
    ],
    weapon: staff,
  },
  winterKing: {
    ...SHORT.champion,
    height: 3.4,
    body: () => [
      ...SHORT.champion.body(),
      put(
        stretch(rod([1.15, 0.7], 1.9, FOE_COLORS.winterKing, 1, 3), [1, 1, 0.55]),
        [0, 0.05, -0.62],
        0,
        0.14,
      ),
      ...around(5, () =>
        put(rod([0.14, 0], 0.95, FOE_COLORS.winterKing.scale(1.3), 1, 1), [0, 2.45, 0.2], 0, 0.15),
      ),
      ...bothSides((side) =>
        put(rod([0.22, 0], 0.9, FOE_COLORS.winterKing, 1, 1), [side * 0.8, 2, 0], 0, 0, -side * 0.6),
      ),
    ],
  },
};

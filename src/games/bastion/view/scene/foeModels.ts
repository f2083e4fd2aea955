import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { around, ball, bothSides, box, put, rod, stretch } from '../../../../render/shapes';
import type { EnemyLook } from '../../rules/tuning';
import { PALETTE } from './palette';

const { bone, iron, wood, gold, shadow, blood } = PALETTE;

/** Built for a radius of 1, facing +z. */
export interface FoeModel {
  readonly height: number;
  /** How far above the ground it flies, in cells. */
  readonly altitude?: number;
  /** The walk animation: steps per cell, hop height, side-to-side roll and forward lean. */
  readonly gait: {
    readonly steps: number;
    readonly hop: number;
    readonly roll: number;
    readonly lean: number;
  };
  /** The weapon's pivot, and its pitch at rest and fully wound up. */
  readonly arm: { readonly x: number; readonly y: number; readonly rest: number; readonly raised: number };
  body(): VertexData[];
  /** The weapon model points up from the hand. */
  weapon(): VertexData[];
}

export const eyes = (y: number, z: number, apart: number): VertexData[] =>
  bothSides((side) => put(box([0.16, 0.14, 0.1], shadow), [side * apart, y, z]));

/** Two legs, one a step ahead of the other. */
export const legs = (apart: number, radius: number, height: number): VertexData[] =>
  bothSides((side) =>
    put(
      rod([radius, radius * 0.9], height, PALETTE.champion),
      [side * apart, 0, side * 0.22],
      0,
      -side * 0.2,
    ),
  );

export const FOE_MODELS: Record<EnemyLook, FoeModel> = {
  raider: {
    height: 2.9,
    gait: { steps: 3.2, hop: 0.5, roll: 0.08, lean: 0.3 },
    arm: { x: 0.85, y: 1.3, rest: 0.7, raised: -1.2 },
    body: () => [
      ...legs(0.36, 0.24, 0.7),
      put(rod([0.72, 0.5], 0.4, PALETTE.raider.scale(0.8)), [0, 0.55, 0]),
      put(rod([0.54, 0.54], 0.16, wood), [0, 0.9, 0]),
      put(stretch(rod([0.52, 0.74], 0.65, PALETTE.raider), [1.1, 1, 0.8]), [0, 1.02, 0]),
      ...bothSides((side) => put(ball(0.27, PALETTE.raider, 2), [side * 0.8, 1.35, 0.1])),
      put(ball(0.62, bone, 2), [0, 2, 0.05]),
      put(rod([0.66, 0.25], 0.5, PALETTE.raider), [0, 2.2, 0.02]),
      ...eyes(2.02, 0.58, 0.22),
      ...bothSides((side) => put(rod([0.2, 0], 0.9, bone, 1, 1), [side * 0.4, 2.2, 0], 0, 0, -side * 0.75)),
      put(rod([0.6, 0.5], 0.15, PALETTE.raider.scale(0.6)), [-0.75, 1, 0.4], -0.6, Math.PI / 2),
    ],
    weapon: () => [rod([0.09, 0.09], 1.6, wood, 1, 1), put(box([0.1, 0.55, 0.7], iron), [0, 1.4, 0.25])],
  },
  archer: {
    height: 3.2,
    gait: { steps: 2.2, hop: 0.16, roll: 0.12, lean: 0.08 },
    arm: { x: 0, y: 1.7, rest: 1.9, raised: 1.2 },
    body: () => [
      ...legs(0.26, 0.17, 1.1),
      put(stretch(rod([0.62, 0.42], 1.15, PALETTE.archer.scale(0.7)), [1.1, 1, 0.8]), [0, 0.95, 0]),
      put(rod([0.75, 0.3], 0.4, PALETTE.archer), [0, 1.85, 0]),
      put(ball(0.5, PALETTE.archer, 2), [0, 2.55, -0.05]),
      put(ball(0.36, bone, 2), [0, 2.52, 0.22]),
      ...eyes(2.58, 0.52, 0.14),
      put(rod([0.22, 0], 0.7, PALETTE.archer, 1, 1), [0, 2.75, -0.3], 0, -1.3),
      put(rod([0.2, 0.2], 1.1, wood, 1, 1), [0.15, 1.3, -0.55], 0, 0, -0.4),
      put(rod([0.1, 0.26], 0.4, blood, 1, 1), [0.58, 2.3, -0.55], 0, 0, -0.4),
    ],
    weapon: () => [
      put(box([0.1, 1.6, 0.1], bone), [0, 0.9, 0]),
      ...bothSides((side) => put(box([1.25, 0.16, 0.16], gold), [side * 0.55, 1.15, 0], 0, 0, -side * 0.45)),
    ],
  },
  brute: {
    height: 2.5,
    gait: { steps: 2, hop: 0.12, roll: 0.24, lean: 0.12 },
    arm: { x: 1.05, y: 1.2, rest: 1.3, raised: -1.5 },
    body: () => [
      put(stretch(ball(1, PALETTE.brute, 2), [0.95, 0.9, 0.75]), [0, 1.25, 0]),
      put(stretch(rod([0.86, 0.9], 0.3, wood), [1, 1, 0.82]), [0, 0.62, 0]),
      put(box([0.62, 0.55, 0.55], PALETTE.brute.scale(1.15), 1, 0.1), [0, 1.95, 0.5]),
      put(box([0.7, 0.24, 0.62], PALETTE.champion, 1, 0.08), [0, 2.26, 0.48]),
      ...eyes(2.02, 0.76, 0.15),
      ...bothSides((side) => [
        put(rod([0.08, 0], 0.36, bone, 1, 1), [side * 0.22, 1.7, 0.8], 0, 0.35),
        put(box([0.62, 0.36, 0.78], PALETTE.champion, 1, 0.12), [side * 0.82, 1.85, 0], 0, 0, -side * 0.45),
        put(rod([0.15, 0], 0.55, bone, 1, 1), [side * 0.88, 1.95, 0], 0, 0, -side * 0.5),
        put(rod([0.3, 0.24], 0.95, PALETTE.brute.scale(0.85)), [side * 1.05, 0.75, 0.12]),
        put(rod([0.34, 0.3], 0.6, PALETTE.champion), [side * 0.45, 0, 0]),
      ]),
    ],
    weapon: () => [
      rod([0.1, 0.36], 1.7, wood),
      ...around(4, () => put(rod([0.1, 0], 0.3, iron, 1, 1), [0, 1.4, 0.28], 0, Math.PI / 2)),
    ],
  },
  champion: {
    height: 3.1,
    gait: { steps: 1.5, hop: 0.1, roll: 0.05, lean: -0.06 },
    arm: { x: 0.95, y: 1.4, rest: 0.35, raised: -1.7 },
    body: () => [
      rod([0.85, 0.55], 1.1, PALETTE.champion),
      put(box([1.3, 0.95, 0.85], iron.scale(0.75), 1, 0.2), [0, 1.5, 0]),
      put(
        stretch(rod([1.05, 0.6], 1.9, PALETTE.magic.scale(0.6), 1, 3), [1, 1, 0.55]),
        [0, 0.05, -0.55],
        0,
        0.14,
      ),
      put(rod([0.38, 0.34], 0.55, PALETTE.champion), [0, 1.95, 0]),
      put(box([0.45, 0.1, 0.1], blood), [0, 2.25, 0.34]),
      ...around(6, () => put(rod([0.14, 0], 0.55, gold, 1, 1), [0, 2.45, 0.3], 0, 0.2)),
      ...bothSides((side) => put(ball(0.38, gold, 2), [side * 0.78, 1.9, 0])),
    ],
    weapon: () => [
      put(stretch(rod([0.26, 0.08], 2.3, iron, 1, 1), [0.3, 1, 1]), [0, 0.2, 0]),
      put(box([0.14, 0.14, 0.9], gold), [0, 0.2, 0]),
    ],
  },
};

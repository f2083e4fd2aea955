import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { ball, join, put, sweep } from '../../../../render/shapes';
import { PALETTE } from './palette';
import { ACTION_HEIGHT } from './space';

// Every model faces +z. White parts take the colour of their instance.

const { white } = PALETTE;

export const ENEMY_RADIUS = 0.25;
export const BARREL_LENGTH = 0.42;

export function towerBase(): VertexData {
  const { towerBase: base, towerTrim: trim } = PALETTE;
  return sweep([
    [0.38, 0, trim],
    [0.38, 0.06, trim],
    [0.35, 0.07, base],
    [0.34, 0.17, base],
    [0.31, 0.21, PALETTE.towerHead],
    [0.28, 0.21, base],
    [0.24, 0.2, trim],
    [0.15, 0.2, trim],
  ]);
}

export function towerHead(): VertexData {
  const { towerHead: head, towerCap: cap, towerTrim: trim, shot } = PALETTE;
  const drum = sweep([
    [0.15, 0.2, trim],
    [0.22, 0.27, head],
    [0.22, 0.4, head],
    [0.2, 0.41, trim],
    [0.2, 0.44, trim],
    [0.22, 0.45, head],
    [0.22, 0.48, head],
    [0.18, 0.53, head],
    [0.08, 0.53, cap],
    [0.06, 0.56, shot],
    [0, 0.57, shot],
  ]);
  const barrel = sweep(
    [
      [0.065, 0, trim],
      [0.065, BARREL_LENGTH - 0.09, head],
      [0.085, BARREL_LENGTH - 0.08, cap],
      [0.085, BARREL_LENGTH, cap],
      [0.055, BARREL_LENGTH, shot],
      [0, BARREL_LENGTH, shot],
    ],
    { steps: 2 },
  );
  return join([drum, put(barrel, [0, ACTION_HEIGHT + 0.04, 0], 0, Math.PI / 2)]);
}

export function enemy(): VertexData {
  const eye = (side: number): VertexData =>
    put(ball(0.042, PALETTE.enemyEye, 2), [side * 0.085, 0.125, 0.178]);
  return join([ball(ENEMY_RADIUS, white), eye(-1), eye(1)]);
}

export function marker(): VertexData {
  const side = white.scale(0.72);
  return sweep([
    [0.38, 0, side.scale(0.6)],
    [0.36, 0.05, side],
    [0.3, 0.06, side],
    [0.3, 0.2, side],
    [0.27, 0.24, white],
    [0.22, 0.24, white],
    [0.2, 0.12, side.scale(0.4)],
    [0, 0.12, side.scale(0.25)],
  ]);
}

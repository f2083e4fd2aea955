import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { put, rod, stretch, sweep, type Triple } from '../../../../../render/shapes';
import { PALETTE } from '../palette';

/** A cylinder that extends along +z from `from`. */
export function tube(
  from: Triple,
  radius: number,
  length: number,
  color: Color3,
  glow: number,
  lift = 0,
): VertexData {
  return put(rod([radius, radius], length, color, glow), from, 0, Math.PI / 2 - lift);
}

export function times(count: number, make: (index: number) => VertexData | VertexData[]): VertexData[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

export interface Head {
  /** Where shots start, relative to the base of the head. */
  readonly muzzle: { readonly reach: number; readonly height: number };
  /** The head faces +z. Each tier adds parts. */
  shapes(tier: number, color: Color3): VertexData[];
}

export function crystal(radius: number, height: number, color: Color3): VertexData {
  return sweep(
    [
      [0, 0, color, 0.1],
      [radius, height * 0.4, color, 0.35],
      [0, height, PALETTE.white, 0.9],
    ],
    { steps: 1 },
  );
}

/** Hulls glow a little, so that no enemy is lost against the dark roof. */
export const SHEEN = 0.15;

/** A four-sided spike that points along +z, flattened to `thickness` of its width. */
export function dart(
  from: Triple,
  radius: number,
  length: number,
  thickness: number,
  color: Color3,
  glow = SHEEN,
): VertexData {
  return put(stretch(rod([radius, 0], length, color, glow, 1), [1, 1, thickness]), from, 0, Math.PI / 2);
}

export interface EnemyModel {
  /** The height of the model's centre above the track. */
  readonly height: number;
  readonly radius: number;
  /** How far from the middle of the road its outer lanes are. */
  readonly spread: number;
  /** How far it bobs, and how much it swells and shrinks. */
  readonly bob: number;
  readonly throb: number;
  shapes(color: Color3): VertexData[];
}

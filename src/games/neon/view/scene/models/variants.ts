import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';

// One mesh can hold several variants of a model, such as a tower's tiers, so that they take one draw call between them.
// A vertex's alpha carries a mask of the variants that it belongs to, an instance's alpha carries its variant, and the
// vertex shader collapses the rest.

/** Glow takes up a vertex's alpha below this. */
export const MASK_STEP = 2;
/** An instance's own alpha runs from -1 to below 3. */
export const VARIANT_STEP = 4;

/** A shape that several variants have is stored once. */
export function mergeVariants(variants: readonly (readonly VertexData[])[]): VertexData[] {
  const merged = new Map<string, { shape: VertexData; mask: number }>();
  for (const [variant, shapes] of variants.entries())
    for (const shape of shapes) {
      const key = `${shape.positions?.join()} ${shape.colors?.slice(0, 4).join()}`;
      merged.set(key, { shape, mask: (merged.get(key)?.mask ?? 0) | (1 << variant) });
    }
  return [...merged.values()].map(({ shape, mask }) =>
    Object.assign(shape, {
      colors: shape.colors?.map((value, index) => (index % 4 === 3 ? value + MASK_STEP * mask : value)),
    }),
  );
}

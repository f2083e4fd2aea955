import type { Point3 } from './framing';

/**
 * How far a downward ray goes before it enters an upright cylinder that stands on the ground, in lengths of its
 * direction. `top` is the centre of the cylinder's top. Infinity if the ray misses.
 */
export function distanceToCylinder(
  { origin, direction }: { readonly origin: Point3; readonly direction: Point3 },
  top: Point3,
  radius: number,
): number {
  const [x, z] = [origin.x - top.x, origin.z - top.z];
  // Seen from above, the ray is inside the circle between the two roots of a quadratic.
  const a = direction.x * direction.x + direction.z * direction.z;
  const halfB = x * direction.x + z * direction.z;
  const root = Math.sqrt(halfB * halfB - a * (x * x + z * z - radius * radius));
  const enters = Math.max((-halfB - root) / a, (top.y - origin.y) / direction.y);
  const leaves = Math.min((-halfB + root) / a, -origin.y / direction.y);
  return enters <= leaves ? enters : Infinity;
}

import type { Material } from '@babylonjs/core/Materials/material';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';

/** One point of a shape's outline, seen from the side. */
export type Ring = readonly [radius: number, y: number, color: Color3, alpha?: number];

export interface Sweep {
  /** Steps in each quarter turn. */
  readonly steps?: number;
  /** Half the length of the straight sides. With none the shape is round; with both, a rounded box. */
  readonly halfX?: number;
  readonly halfZ?: number;
  /** Shade the outline as one curve, not as flat bands. */
  readonly smooth?: boolean;
}

/** The outward normal of the band between two rings, as `[outward, upward]`. */
function bandNormal(below: Ring, above: Ring): [number, number] {
  const [run, rise] = [above[0] - below[0], above[1] - below[1]];
  const length = Math.hypot(run, rise) || 1;
  return [rise / length, -run / length];
}

/**
 * Sweeps an outline, listed from the bottom up and then inward, around the y axis. It builds cylinders,
 * balls, bevelled tiles, trays and soft discs. Colours are per vertex, so that many shapes can merge into one
 * draw call.
 */
export function sweep(outline: readonly Ring[], options: Sweep = {}): VertexData {
  const { steps = 5, halfX = 0, halfZ = 0, smooth = false } = options;
  const [positions, normals, colors, indices]: [number[], number[], number[], number[]] = [[], [], [], []];
  // Where there are straight sides, each quarter needs a vertex at both of its ends.
  const perQuarter = halfX > 0 || halfZ > 0 ? steps + 1 : steps;
  const perRing = 4 * perQuarter;

  function addRing([radius, y, color, alpha = 1]: Ring, [outward, upward]: [number, number]): void {
    for (let quarter = 0; quarter < 4; quarter++) {
      const cornerX = quarter === 0 || quarter === 3 ? halfX : -halfX;
      const cornerZ = quarter < 2 ? halfZ : -halfZ;
      for (let step = 0; step < perQuarter; step++) {
        const angle = ((quarter + step / steps) * Math.PI) / 2;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        positions.push(cornerX + radius * cos, y, cornerZ + radius * sin);
        normals.push(outward * cos, upward, outward * sin);
        colors.push(color.r, color.g, color.b, alpha);
      }
    }
  }

  for (const [index, above] of outline.entries()) {
    const below = outline[index - 1];
    if (!below) continue;
    // A smooth band shares its lower ring with the band before it.
    if (!smooth || index === 1) addRing(below, bandNormal(below, above));
    const top = positions.length / 3;
    addRing(above, bandNormal(below, (smooth && outline[index + 1]) || above));
    for (let step = 0; step < perRing; step++) {
      const [here, next] = [top + step, top + ((step + 1) % perRing)];
      // Where a ring has no radius, only its straight sides have any length.
      const isSide = step % perQuarter === steps && (Math.floor(step / perQuarter) % 2 ? halfZ : halfX) > 0;
      if (below[0] !== 0 || isSide) indices.push(here - perRing, next - perRing, next);
      if (above[0] !== 0 || isSide) indices.push(here - perRing, next, here);
    }
    if (above[0] === 0 && halfX > 0 && halfZ > 0) {
      // A rounded box's outline closes on a rectangle, not a point, so it needs a lid.
      const corner = (quarter: number): number => top + quarter * perQuarter;
      indices.push(corner(0), corner(1), corner(2), corner(0), corner(2), corner(3));
    }
  }
  return Object.assign(new VertexData(), { positions, normals, colors, indices });
}

export function ball(radius: number, color: Color3, steps = 4, alpha = 1): VertexData {
  const outline = Array.from({ length: 2 * steps + 1 }, (_, index): Ring => {
    const angle = (index * Math.PI) / (2 * steps);
    return [index % (2 * steps) ? radius * Math.sin(angle) : 0, -radius * Math.cos(angle), color, alpha];
  });
  return sweep(outline, { steps, smooth: true });
}

export type Triple = readonly [x: number, y: number, z: number];

/** The axis that each face of a box looks along, and the two that lie in it, in the order that winds it outward. */
const FACES = [0, 1, 2].flatMap((axis) => [
  { axis, sign: 1, first: (axis + 2) % 3, second: (axis + 1) % 3 },
  { axis, sign: -1, first: (axis + 1) % 3, second: (axis + 2) % 3 },
]);

function sharpBox(size: Triple, { r, g, b }: Color3, alpha: number): VertexData {
  const [positions, normals, colors, indices]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const { axis, sign, first, second } of FACES) {
    const at = positions.length / 3;
    indices.push(at, at + 1, at + 3, at, at + 3, at + 2);
    for (let corner = 0; corner < 4; corner++) {
      for (const [index, length] of size.entries()) {
        const side = index === first ? (corner & 1) * 2 - 1 : index === second ? (corner & 2) - 1 : sign;
        positions.push((side * length) / 2);
        normals.push(index === axis ? sign : 0);
      }
      colors.push(r, g, b, alpha);
    }
  }
  return Object.assign(new VertexData(), { positions, normals, colors, indices });
}

/** A box round the origin, with its edges cut off by `bevel`. */
export function box([width, height, depth]: Triple, color: Color3, alpha = 1, bevel = 0): VertexData {
  if (bevel === 0) return sharpBox([width, height, depth], color, alpha);
  const at = (radius: number, y: number): Ring => [radius, y, color, alpha];
  const half = height / 2;
  const outline = [at(0, -half), at(bevel, bevel - half), at(bevel, half - bevel), at(0, half)];
  return sweep(outline, { steps: 1, halfX: width / 2 - bevel, halfZ: depth / 2 - bevel });
}

/** A capped cylinder or cone that stands on the origin. It has four sides for each step. */
export function rod(
  radii: readonly [foot: number, top: number],
  height: number,
  color: Color3,
  alpha = 1,
  steps = 2,
): VertexData {
  const at = (radius: number, y: number): Ring => [radius, y, color, alpha];
  return sweep([at(0, 0), at(radii[0], 0), at(radii[1], height), at(0, height)], { steps });
}

/** Scales a shape about the origin, in place. */
export function stretch(shape: VertexData, [x, y, z]: Triple): VertexData {
  return shape.transform(Matrix.Scaling(x, y, z));
}

/** Calls `make` for the left side (-1) and the right side (1), and returns all the shapes. */
export function bothSides(make: (side: number) => VertexData | VertexData[]): VertexData[] {
  return [-1, 1].flatMap(make);
}

/** `count` shapes in a circle. Each is made facing +z, and then turned about the origin. */
export function around(count: number, make: (index: number) => VertexData, firstYaw = 0): VertexData[] {
  return Array.from({ length: count }, (_, index) =>
    put(make(index), [0, 0, 0], firstYaw + (index * 2 * Math.PI) / count),
  );
}

/** A flat bar on the ground with round ends, along x. */
export function stroke(length: number, width: number, color: Color3, alpha = 1): VertexData {
  const outline: Ring[] = [
    [width / 2, 0, color, alpha],
    [0, 0, color, alpha],
  ];
  return sweep(outline, { steps: 2, halfX: length / 2 });
}

/** A flat white disc of radius 1 that fades to nothing at its rim, to merge with other shapes. Batches use `softDiscs`. */
export function softDisc(): VertexData {
  const outline = [1, 0.75, 0.5, 0.25, 0].map((radius): Ring => {
    return [radius, 0, Color3.White(), (1 - radius * radius) ** 3];
  });
  return sweep(outline, { steps: 3, smooth: true });
}

/** A flat white ring of radius 1, to merge with other shapes. Batches use `rings`. */
export function ring(steps: number, lineWidth: number, fill: number): VertexData {
  const white = Color3.White();
  const outline: Ring[] = [
    [1, 0, white, 0.85],
    [1 - lineWidth, 0, white, 0.85],
    [1 - lineWidth * 1.1, 0, white, fill],
    [0.55, 0, white, 0],
  ];
  return sweep(outline, { steps, smooth: true });
}

/** The tile under the cursor. It shows a symbol, so that colour is not the only cue. */
export function hoverTile(sign: 'plus' | 'cross' | 'none'): VertexData {
  const white = Color3.White();
  const outline: Ring[] = [
    [0.1, 0, white, 0.95],
    [0.06, 0, white, 0.95],
    [0.055, 0, white, 0.34],
    [0, 0, white, 0.34],
  ];
  const tile = sweep(outline, { steps: 3, halfX: 0.39, halfZ: 0.39 });
  if (sign === 'none') return tile;
  const [length, turn] = sign === 'plus' ? [0.34, 0] : [0.62, Math.PI / 4];
  return join([
    tile,
    ...[0, Math.PI / 2].map((yaw) => put(stroke(length, 0.07, white), [0, 0.002, 0], yaw + turn)),
  ]);
}

/** Turns a shape (roll, pitch, then yaw, in radians) and moves it, in place. */
export function put(shape: VertexData, [x, y, z]: Triple, yaw = 0, pitch = 0, roll = 0): VertexData {
  const rotation = Quaternion.RotationYawPitchRoll(yaw, pitch, roll);
  return shape.transform(Matrix.Compose(Vector3.One(), rotation, new Vector3(x, y, z)));
}

/** A chevron on the ground that points along +z. */
export function chevron(armLength: number, color: Color3): VertexData {
  const arm = (side: number): VertexData =>
    put(stroke(armLength, armLength * 0.3, color), [side * armLength * 0.35, 0, 0], (side * Math.PI) / 4);
  return join([arm(1), arm(-1)]);
}

/** One shape from many. `VertexData.merge` does the same for twenty attributes, and takes several times as long. */
export function join(shapes: readonly VertexData[]): VertexData {
  const joined = new VertexData();
  const total = (lengthOf: (shape: VertexData) => number | undefined): number =>
    shapes.reduce((sum, shape) => sum + (lengthOf(shape) ?? 0), 0);
  for (const kind of ['positions', 'normals', 'colors'] as const) {
    if (!shapes[0]?.[kind]) continue;
    const values = (joined[kind] = new Float32Array(total((shape) => shape[kind]?.length)));
    let at = 0;
    for (const { [kind]: part } of shapes) {
      values.set(part ?? [], at);
      at += part?.length ?? 0;
    }
  }
  const indices = (joined.indices = new Uint32Array(total((shape) => shape.indices?.length)));
  let [at, firstVertex] = [0, 0];
  for (const { indices: part, positions } of shapes) {
    for (const index of part ?? []) indices[at++] = firstVertex + index;
    firstVertex += (positions?.length ?? 0) / 3;
  }
  return joined;
}

/** Replaces a mesh's geometry in place, so that references to the mesh, such as a shadow map's, stay valid. */
export function reshape(mesh: Mesh, shapes: readonly VertexData[]): void {
  mesh.geometry?.dispose();
  if (shapes.length > 0) join(shapes).applyToMesh(mesh);
}

/** One mesh from many shapes. */
export function assemble(name: string, material: Material, ...shapes: VertexData[]): Mesh {
  const mesh = new Mesh(name, material.getScene());
  reshape(mesh, shapes);
  mesh.material = material;
  mesh.hasVertexAlpha = material.needAlphaBlending();
  mesh.isPickable = false;
  return mesh;
}

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** RGBA, in rows from the top. */
  readonly data: ArrayLike<number>;
}

/**
 * `target` is the luminance of lit ground. `reach` is the radius, in pixels, over which local brightness is
 * averaged.
 */
const EXPOSURE = { target: 72, reach: 12 };
/** A luminance change of this much per pixel maps to the steepest slope. */
const STEEPEST = 22;

/** True for blue with little red. Shade on the road also matches, so the flood fill is needed too. */
function looksLikeWater({ data }: Picture, pixel: number): boolean {
  return 2 * (data[4 * pixel] as number) < (data[4 * pixel + 2] as number);
}

/** Finds sea and sky by flood-filling blue pixels from the border. Returns 1 for each such pixel. */
function floodFromBorder(picture: Picture): Uint8Array {
  const { width, height } = picture;
  const flooded = new Uint8Array(width * height);
  const queue = new Int32Array(width * height);
  let queued = 0;
  function reach(pixel: number): void {
    if (flooded[pixel] !== 0 || !looksLikeWater(picture, pixel)) return;
    flooded[pixel] = 1;
    queue[queued++] = pixel;
  }
  for (let x = 0; x < width; x++) [x, (height - 1) * width + x].forEach(reach);
  for (let y = 0; y < height; y++) [y * width, y * width + width - 1].forEach(reach);
  for (let next = 0; next < queued; next++) {
    const pixel = queue[next] as number;
    if (pixel % width > 0) reach(pixel - 1);
    if (pixel % width < width - 1) reach(pixel + 1);
    if (pixel >= width) reach(pixel - width);
    if (pixel < (height - 1) * width) reach(pixel + width);
  }
  return flooded;
}

/** A one-dimensional box blur. `step` is the index offset along a line, and `stride` the offset between lines. */
function boxBlur(values: Float32Array, length: number, step: number, stride: number): Float32Array {
  const blurred = new Float32Array(values.length);
  const sums = new Float32Array(length + 1);
  for (let line = 0; line < values.length / length; line++) {
    for (let at = 0; at < length; at++)
      sums[at + 1] = (sums[at] as number) + (values[line * stride + at * step] as number);
    for (let at = 0; at < length; at++) {
      const from = Math.max(0, at - EXPOSURE.reach);
      const to = Math.min(length, at + EXPOSURE.reach + 1);
      blurred[line * stride + at * step] = ((sums[to] as number) - (sums[from] as number)) / (to - from);
    }
  }
  return blurred;
}

/**
 * Derives an RGBA lighting map from a painting. Red is 255 where light can land, and 0 on sea and sky. Green
 * is the light gain (64 is normal), so that painted shade does not stay dark under a lamp. Blue and alpha are
 * the surface normal's right and down components (128 is flat), treating brighter paint as higher.
 */
export function readField(picture: Picture): Uint8Array {
  const { width, height, data } = picture;
  const flooded = floodFromBorder(picture);
  const luminance = new Float32Array(width * height);
  for (let pixel = 0; pixel < luminance.length; pixel++) {
    luminance[pixel] =
      0.3 * (data[4 * pixel] as number) +
      0.59 * (data[4 * pixel + 1] as number) +
      0.11 * (data[4 * pixel + 2] as number);
  }
  const surroundings = boxBlur(boxBlur(luminance, width, 1, width), height, width, 1);
  const at = (x: number, y: number): number =>
    luminance[Math.min(Math.max(y, 0), height - 1) * width + Math.min(Math.max(x, 0), width - 1)] as number;
  const field = new Uint8ClampedArray(4 * width * height).fill(128);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (flooded[pixel]) {
        field[4 * pixel] = field[4 * pixel + 1] = 0;
        continue;
      }
      const falling = at(x + 1, y + 1) - at(x - 1, y - 1);
      const rising = at(x + 1, y - 1) - at(x - 1, y + 1);
      const sobelX = falling + rising + 2 * (at(x + 1, y) - at(x - 1, y));
      const sobelY = falling - rising + 2 * (at(x, y + 1) - at(x, y - 1));
      field[4 * pixel] = 255;
      field[4 * pixel + 1] = (64 * EXPOSURE.target) / (surroundings[pixel] as number);
      field[4 * pixel + 2] = 128 - (127 * sobelX) / (8 * STEEPEST);
      field[4 * pixel + 3] = 128 - (127 * sobelY) / (8 * STEEPEST);
    }
  }
  return new Uint8Array(field.buffer);
}

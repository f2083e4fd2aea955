const { Resvg } = require('@resvg/resvg-js');
const { PNG } = require('pngjs');

/**
 * 255 for each pixel of a painting that light can land on, and 0 for sea and sky. Those are blue with little red,
 * but so is shade on the road, so only the blue that a flood from the border reaches counts.
 */
function landMask({ width, height, pixels }) {
  const mask = Buffer.alloc(width * height, 255);
  const queue = [];
  function reach(pixel) {
    if (mask[pixel] === 0 || 2 * pixels[4 * pixel] >= pixels[4 * pixel + 2]) return;
    mask[pixel] = 0;
    queue.push(pixel);
  }
  for (let x = 0; x < width; x++) [x, (height - 1) * width + x].forEach(reach);
  for (let y = 0; y < height; y++) [y * width, y * width + width - 1].forEach(reach);
  for (const pixel of queue) {
    if (pixel % width > 0) reach(pixel - 1);
    if (pixel % width < width - 1) reach(pixel + 1);
    if (pixel >= width) reach(pixel - width);
    if (pixel < (height - 1) * width) reach(pixel + width);
  }
  return mask;
}

/** A webpack loader, from an SVG painting to its mask as a PNG. A browser may not let a page read pixels back. */
module.exports = function landMaskLoader(svg) {
  const { width, height, pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const grey = { colorType: 0, inputColorType: 0, filterType: 2, deflateStrategy: 0 };
  return PNG.sync.write({ width, height, data: landMask({ width, height, pixels }) }, grey);
};
module.exports.landMask = landMask;

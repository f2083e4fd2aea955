import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Scene } from '@babylonjs/core/scene';
import type { Point3 } from '../camera/framing';
import { asCanvas } from '../canvas';
import { strip } from '../instancing/Billboards';
import { InstanceBatch } from '../instancing/InstanceBatch';
import { overshoot } from '../motion';
import { assemble } from '../shapes';
import { TimedEffects } from './TimedEffects';

const GLYPHS = '0123456789+−';
const CELL = 64;
/** In CSS pixels: the height of a glyph's cell at weight 1, and how far a figure climbs. */
const SIZE = 24;
const CLIMB = 30;
const ADVANCE = 0.47;
const SECONDS = 0.9;
/** A figure that comes this soon after another of its colour, and this near, is added to it. */
const MERGE = { age: 0.3, cells: 1.3 };
const MOST = 24;

// An instance's alpha holds its glyph's place in the atlas, and in its fraction its opacity.
const vertexSource = `
  attribute vec3 position;
  attribute vec4 instanceColor, world0, world1, world2, world3;
  uniform mat4 viewProjection;
  varying vec2 at;
  varying vec4 tint;
  void main() {
    at = vec2((floor(instanceColor.a) + position.x) / ${GLYPHS.length}.0, 0.5 + 0.5 * position.y);
    tint = vec4(instanceColor.rgb, fract(instanceColor.a));
    gl_Position = viewProjection * mat4(world0, world1, world2, world3) * vec4(position, 1.0);
  }`;
const fragmentSource = `
  precision highp float;
  uniform sampler2D atlas;
  varying vec2 at;
  varying vec4 tint;
  void main() { gl_FragColor = texture2D(atlas, at) * tint; }`;

function glyphMaterial(scene: Scene, fontFamily: string): ShaderMaterial {
  const atlas = new DynamicTexture('numerals', { width: CELL * GLYPHS.length, height: CELL }, scene, true);
  const canvas = asCanvas(atlas.getContext());
  canvas.font = `bold ${CELL * 0.78}px ${fontFamily}`;
  canvas.textAlign = 'center';
  canvas.lineJoin = 'round';
  canvas.lineWidth = 9;
  canvas.strokeStyle = '#080810';
  canvas.fillStyle = '#ffffff';
  for (const [index, glyph] of [...GLYPHS].entries()) {
    canvas.strokeText(glyph, (index + 0.5) * CELL, CELL * 0.77);
    canvas.fillText(glyph, (index + 0.5) * CELL, CELL * 0.77);
  }
  atlas.update();
  const options = { attributes: ['position'], uniforms: ['viewProjection'], needAlphaBlending: true };
  const material = new ShaderMaterial('numerals', scene, { vertexSource, fragmentSource }, options);
  material.depthFunction = Constants.ALWAYS;
  material.backFaceCulling = false;
  return material.setTexture('atlas', atlas);
}

interface Figure {
  readonly at: Point3;
  readonly color: Color3;
  readonly weight: number;
  amount: number;
}

/** Gains and losses that float up from where they happen, in one draw call and at one size on any screen. */
export class FloatingNumbers {
  private readonly batch: InstanceBatch;
  private readonly figures = new TimedEffects<Figure>(MOST);

  constructor(
    private readonly camera: Camera,
    fontFamily: string,
  ) {
    const material = glyphMaterial(camera.getScene(), fontFamily);
    this.batch = new InstanceBatch(assemble('numerals', material, strip([1, 1])));
  }

  clear(): void {
    this.figures.clear();
  }

  /** It is shown with its sign. `weight` enlarges it. */
  show(amount: number, at: Point3, color: Color3, weight = 1): void {
    const twin = this.figures.live.find(
      (other) =>
        other.color === color &&
        other.age < MERGE.age &&
        Math.hypot(other.at.x - at.x, other.at.z - at.z) < MERGE.cells,
    );
    if (twin) twin.amount += amount;
    else this.figures.add({ amount, at, color, weight }, SECONDS);
  }

  /** True if anything moved. */
  update(seconds: number): boolean {
    return this.figures.update(seconds);
  }

  draw(): void {
    this.batch.begin();
    for (const figure of this.figures.live) this.drawFigure(figure, figure.age);
    this.batch.end();
  }

  private drawFigure({ at, color, weight, amount }: Figure, age: number): void {
    const { camera, batch } = this;
    const whole = Math.round(Math.abs(amount));
    if (whole === 0) return;
    const { m } = camera.getWorldMatrix();
    const row = (first: number): Point3 => ({ x: m[first] ?? 0, y: m[first + 1] ?? 0, z: m[first + 2] ?? 0 });
    const [right, up, eye] = [row(0), row(4), row(12)];
    const engine = camera.getEngine();
    const screenHeight = engine.getRenderHeight(true) * engine.getHardwareScalingLevel();
    const pixel =
      (2 * Math.hypot(at.x - eye.x, at.y - eye.y, at.z - eye.z) * Math.tan(camera.fov / 2)) / screenHeight;
    const size = SIZE * pixel * weight * (0.5 + 0.5 * overshoot(age * 5));
    const climbed = CLIMB * pixel * age * (2 - age);
    const text = `${amount < 0 ? '−' : '+'}${whole}`;
    for (const [index, glyph] of [...text].entries()) {
      const aside = size * ((index - (text.length - 1) / 2) * ADVANCE - 0.5);
      const move = (axis: keyof Point3): number => at[axis] + right[axis] * aside + up[axis] * climbed;
      batch
        .addFlat({ x: move('x'), y: move('y'), z: move('z') }, right, up, size, size / 2)
        .tint(color, GLYPHS.indexOf(glyph) + 0.99 * Math.min(1, 3 * (1 - age)));
    }
  }
}

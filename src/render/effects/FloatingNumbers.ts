import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Scene } from '@babylonjs/core/scene';
import type { Point3 } from '../camera/framing';
import { strip } from '../instancing/Billboards';
import { InstanceBatch } from '../instancing/InstanceBatch';
import { overshoot } from '../motion';
import { PaintedTexture } from '../PaintedTexture';
import { assemble } from '../shapes';
import { TimedEffects } from './TimedEffects';

const GLYPHS = '0123456789+−';
const CELL = 64;
/** In CSS pixels: the height of a glyph's cell at weight 1, and how far a number rises. */
const SIZE = 24;
const CLIMB = 30;
const ADVANCE = 0.47;
const SECONDS = 0.9;
/** A new number is added to an existing one of the same colour that is younger than `age` and nearer than `cells`. */
const MERGE = { age: 0.3, cells: 1.3 };
const MAX_NUMBERS = 24;

// An instance's alpha packs two values: the integer part is the glyph's atlas index, and the fraction is its opacity.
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
  void main() { gl_FragColor = texture2D(atlas, at) * vec4(tint.rgb, 1.0) * tint.a; }`;

function glyphAtlas(scene: Scene, fontFamily: string): PaintedTexture {
  return new PaintedTexture('numerals', { width: CELL * GLYPHS.length, height: CELL }, scene, (canvas) => {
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
  });
}

function glyphMaterial(scene: Scene, atlas: PaintedTexture): ShaderMaterial {
  const options = { attributes: ['position'], uniforms: ['viewProjection'], needAlphaBlending: true };
  const material = new ShaderMaterial('numerals', scene, { vertexSource, fragmentSource }, options);
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED;
  material.depthFunction = Constants.ALWAYS;
  material.backFaceCulling = false;
  return material.setTexture('atlas', atlas);
}

interface FloatingNumber {
  readonly at: Point3;
  readonly color: Color3;
  readonly weight: number;
  amount: number;
}

/** Numbers that float up from a gain or a loss. They take one draw call, and have the same size on any screen. */
export class FloatingNumbers {
  private readonly batch: InstanceBatch;
  private readonly numbers = new TimedEffects<FloatingNumber>(MAX_NUMBERS);

  constructor(
    private readonly camera: Camera,
    fontFamily: string,
  ) {
    const scene = camera.getScene();
    const atlas = glyphAtlas(scene, fontFamily);
    this.batch = new InstanceBatch(assemble('numerals', glyphMaterial(scene, atlas), strip([1, 1])));
    atlas.defer(this.batch.mesh);
  }

  clear(): void {
    this.numbers.clear();
  }

  /** Shows `amount` with its sign. `weight` scales the text. */
  show(amount: number, at: Point3, color: Color3, weight = 1): void {
    const nearby = this.numbers.live.find(
      (other) =>
        other.color === color &&
        other.age < MERGE.age &&
        Math.hypot(other.at.x - at.x, other.at.z - at.z) < MERGE.cells,
    );
    if (nearby) nearby.amount += amount;
    else this.numbers.add({ amount, at, color, weight }, SECONDS);
  }

  /** True if anything moved. */
  update(seconds: number): boolean {
    return this.numbers.update(seconds);
  }

  draw(): void {
    this.batch.begin();
    for (const entry of this.numbers.live) this.drawNumber(entry, entry.age);
    this.batch.end();
  }

  private drawNumber({ at, color, weight, amount }: FloatingNumber, age: number): void {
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

import { Constants } from '@babylonjs/core/Engines/constants';
import type { Material } from '@babylonjs/core/Materials/material';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Scene } from '@babylonjs/core/scene';
import { FADE_OUT } from '../../../../render/glsl';
import { BatchSet, type InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import type { Point } from '../../../../sim/geometry/Route';
import { FIXTURE_CELLS, fixtureAtlas, shadowAtlas, SIGN_CELLS, signAtlas } from '../art/atlases';
import { COMPOSITIONS } from './composition';
import { SHADOW_SHADER } from './shadowShader';

const vertexSource = `
  attribute vec3 position;
  attribute vec4 instanceColor, world0, world1, world2, world3;
  uniform mat4 viewProjection;
  varying vec2 p;
  varying vec4 tint;
  void main() {
    p = position.xy;
    tint = instanceColor;
    gl_Position = viewProjection * mat4(world0, world1, world2, world3) * vec4(position, 1.0);
  }`;

// Fragment shaders for a quad from -1 to 1, with y up. Each one's comment says what the four `tint` values mean.
const SPRITES = {
  // Colour, strength.
  glow: `float fade = max(0.0, 1.0 - dot(p, p)); gl_FragColor = vec4(tint.rgb, tint.a * fade * fade * fade);`,
  ray: `gl_FragColor = vec4(tint.rgb, tint.a * (1.0 - p.y * p.y) * (1.0 - p.y * p.y) * (0.6 - 0.4 * p.x));`,
  // Colour, and how much of the ring is drawn, clockwise from the top.
  ring: `
    float turn = fract(atan(p.x, p.y) / 6.283);
    gl_FragColor = vec4(tint.rgb, fadeOut(0.04, 0.09, abs(length(p) - 0.85)) * (turn <= tint.a ? 1.0 : 0.15));`,
  haze: `float fade = max(0.0, 1.0 - dot(p, p)); gl_FragColor = vec4(tint.rgb, tint.a * fade * fade);`,
  // Colour, then 1 for a solid bead or 0 for one with a dark centre.
  bead: `gl_FragColor = vec4(tint.rgb * max(tint.a, 0.12 + smoothstep(0.62, 0.78, length(p))), fadeOut(0.88, 1.0, length(p)));`,
  // Colour, then the cell of the atlas.
  sign: `gl_FragColor = vec4(tint.rgb, texture2D(atlas, vec2((floor(tint.a + 0.5) + 0.5 + 0.5 * p.x) / ${SIGN_CELLS.length}.0, 0.5 + 0.5 * p.y)).a);`,
  // Length, how far its pulses have run, power from 0 to 2, then 1 for a cable or 0 for a dashed duct.
  cable: `
    float along = 0.5 * p.x * tint.r;
    float pulse = fadeOut(0.1, 0.3, abs(fract((along - tint.g) / 0.42) - 0.5)) * min(1.0, 4.0 * tint.b);
    vec3 live = mix(vec3(0.6, 0.27, 0.06), vec3(1.0, 0.9, 0.55), pulse) + max(0.0, tint.b - 1.0);
    vec3 core = mix(mix(vec3(0.85, 0.92, 1.0), vec3(0.36, 0.43, 0.58), tint.a), live, min(1.0, 4.0 * tint.b));
    float dash = max(tint.a, step(0.45, fract(along / 0.26)));
    gl_FragColor = vec4(mix(vec3(0.02, 0.03, 0.07), core, fadeOut(0.3, 0.6, abs(p.y))), fadeOut(0.7, 1.0, abs(p.y)) * dash * 0.92);`,
  // The cell of the atlas, filament warm-up, brightness, opacity.
  fixture: `
    vec2 uv = vec2((floor(tint.r + 0.5) + 0.5 + 0.5 * p.x) / ${FIXTURE_CELLS.length}.0, 0.25 + 0.25 * p.y);
    vec4 lit = texture2D(atlas, uv), dark = texture2D(atlas, uv + vec2(0.0, 0.5));
    lit.rgb /= max(lit.a, 0.01);
    dark.rgb /= max(dark.a, 0.01);
    vec3 glass = max(lit.rgb - dark.rgb, 0.0);
    vec3 unlit = dark.rgb * vec3(0.8, 0.86, 1.0) + tint.g * glass.r * vec3(1.2, 0.25, -0.4);
    gl_FragColor = vec4(mix(unlit, lit.rgb * vec3(1.15, 1.04, 0.9), tint.b), lit.a * tint.a);`,
};

const SPRITE_HEIGHT = 1;
const ACROSS = { x: 1, y: 0, z: 0 };
const UP = { x: 0, y: 0, z: 1 };

function square(): VertexData {
  return Object.assign(new VertexData(), {
    positions: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0],
    indices: [0, 1, 2, 0, 2, 3],
  });
}

function shaderOf(sprite: keyof typeof SPRITES): typeof SHADOW_SHADER {
  const fragmentSource = `precision highp float; uniform sampler2D atlas; varying vec2 p; varying vec4 tint; ${FADE_OUT} void main() { ${SPRITES[sprite]} }`;
  return { vertexSource, fragmentSource };
}

function spriteMaterial(scene: Scene, sprite: keyof typeof SPRITES | 'shadow'): ShaderMaterial {
  const shader = sprite === 'shadow' ? SHADOW_SHADER : shaderOf(sprite);
  const options = { attributes: ['position'], uniforms: ['viewProjection'], needAlphaBlending: true };
  const material = new ShaderMaterial(sprite, scene, shader, options);
  material.alphaMode = sprite === 'glow' || sprite === 'ray' ? Constants.ALPHA_ADD : Constants.ALPHA_COMBINE;
  // A fixture that faces left is a mirrored quad, so its back face is the visible one.
  material.backFaceCulling = false;
  return material;
}

/** The sprite batches drawn over the painting, in draw order. Positions are in the picture unless a name says otherwise. */
export class Batches extends BatchSet {
  composition = COMPOSITIONS.upright;
  readonly hazes: InstanceBatch;
  readonly cables: InstanceBatch;
  readonly sockets: InstanceBatch;
  readonly rays: InstanceBatch;
  readonly fixtures: InstanceBatch;
  readonly shadows: InstanceBatch;
  readonly beads: InstanceBatch;
  readonly rings: InstanceBatch;
  readonly signs: InstanceBatch;
  readonly glows: InstanceBatch;
  private readonly centre = { x: 0, y: SPRITE_HEIGHT, z: 0 };
  private readonly numbers = new Color3();

  constructor(scene: Scene) {
    super();
    const sprites = (name: string, material: Material): InstanceBatch => this.batch(name, material, square);
    const bead = spriteMaterial(scene, 'bead');
    this.hazes = sprites('hazes', spriteMaterial(scene, 'haze'));
    this.cables = sprites('cables', spriteMaterial(scene, 'cable'));
    this.sockets = sprites('sockets', bead);
    this.rays = sprites('rays', spriteMaterial(scene, 'ray'));
    this.fixtures = sprites(
      'fixtures',
      spriteMaterial(scene, 'fixture').setTexture('atlas', fixtureAtlas(scene)),
    );
    const poses = shadowAtlas(scene);
    this.shadows = sprites('shadows', spriteMaterial(scene, 'shadow').setTexture('atlas', poses));
    poses.defer(this.shadows.mesh);
    this.beads = sprites('beads', bead);
    this.rings = sprites('rings', spriteMaterial(scene, 'ring'));
    this.signs = sprites('signs', spriteMaterial(scene, 'sign').setTexture('atlas', signAtlas(scene)));
    this.glows = sprites('glows', spriteMaterial(scene, 'glow'));
  }

  /** Where a place on the board is in the picture. */
  toPicture(board: Readonly<Point>): Point {
    return this.composition.toPicture(board);
  }

  /** A negative half width mirrors the sprite. */
  add(batch: InstanceBatch, x: number, y: number, halfWidth: number, halfHeight = halfWidth): InstanceBatch {
    this.centre.x = x;
    this.centre.z = -y;
    return batch.addFlat(this.centre, ACROSS, UP, halfWidth, halfHeight);
  }

  /** A sprite whose own x axis runs from one point to the other. */
  addBetween(
    batch: InstanceBatch,
    from: Readonly<Point>,
    to: Readonly<Point>,
    halfWidth: number,
  ): InstanceBatch {
    const along = { x: (to.x - from.x) / 2, y: 0, z: (from.y - to.y) / 2 };
    const centre = { x: from.x + along.x, y: SPRITE_HEIGHT, z: along.z - from.y };
    const stretch = halfWidth / (Math.hypot(along.x, along.z) || 1);
    return batch.addFlat(centre, along, { x: -along.z, y: 0, z: along.x }, 1, stretch);
  }

  addRay(
    from: Readonly<Point>,
    to: Readonly<Point>,
    halfWidth: number,
    color: Color3,
    strength: number,
  ): void {
    this.addBetween(this.rays, from, to, halfWidth).tint(color, strength);
  }

  /** `sign` is a character or a name in the atlas. */
  addSign(sign: string, x: number, y: number, half: number, color: Color3): void {
    this.add(this.signs, x, y, half).tint(color, SIGN_CELLS.indexOf(sign));
  }

  /** A centred row of `count` beads, of which the first `filled` are solid. */
  addBeads(
    x: number,
    y: number,
    count: number,
    filled: number,
    color: Color3,
    empty: Color3,
    radius = 0.095,
  ): void {
    for (let bead = 0; bead < count; bead++) {
      const beadX = x + (bead - (count - 1) / 2) * radius * 2.6;
      this.add(this.beads, beadX, y, radius * 1.42).tint(COLORS.black);
      this.add(this.beads, beadX, y, radius).tint(bead < filled ? color : empty, Number(bead < filled));
    }
  }

  /** For the sprites whose tint is four numbers and not a colour. */
  setNumbers(batch: InstanceBatch, first: number, second: number, third: number, fourth: number): void {
    batch.tint(this.numbers.set(first, second, third), fourth);
  }
}

export const COLORS = {
  lamp: new Color3(1, 0.82, 0.5),
  ember: new Color3(1, 0.42, 0.12),
  alarm: new Color3(1, 0.16, 0.14),
  moon: new Color3(0.62, 0.72, 0.92),
  white: Color3.White(),
  black: Color3.Black(),
  gloom: new Color3(0.55, 0.35, 1),
  lilac: new Color3(0.8, 0.7, 1),
  green: new Color3(0.5, 1, 0.65),
  /** Time left, in a battery or for the ferry. Green is kept for a lesson's pointer. */
  charge: new Color3(0.45, 0.85, 1),
  brass: new Color3(0.86, 0.76, 0.56),
  slate: new Color3(0.06, 0.09, 0.19),
};

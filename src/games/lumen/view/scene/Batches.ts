import { Constants } from '@babylonjs/core/Engines/constants';
import type { Material } from '@babylonjs/core/Materials/material';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Scene } from '@babylonjs/core/scene';
import { FADE_OUT } from '../../../../render/glsl';
import { BatchSet, type InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import { PaintedTexture } from '../../../../render/PaintedTexture';
import type { Point } from '../../../../sim/geometry/Route';
import { FIXTURE_LOOKS } from '../../rules/setup';
import { ART_GRID, FIXTURE_ART, paintFixture } from './fixtureArt';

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
    gl_FragColor = vec4(tint.rgb, fadeOut(0.07, 0.13, abs(length(p) - 0.85)) * (turn <= tint.a ? 1.0 : 0.15));`,
  // Colour, then 1 for a solid bead or 0 for a socket's dark centre.
  bead: `gl_FragColor = vec4(tint.rgb * max(tint.a, 0.15 + smoothstep(0.5, 0.72, length(p))), fadeOut(0.82, 1.0, length(p)));`,
  // Fixture index, filament warm-up, brightness, opacity.
  fixture: `
    vec4 art = texture2D(atlas, vec2((tint.r + 0.5 + 0.5 * p.x) / ${FIXTURE_LOOKS.length}.0, 0.5 + 0.5 * p.y));
    vec3 glass = mix(mix(vec3(0.2, 0.26, 0.4), vec3(0.85, 0.3, 0.08), tint.g), vec3(1.0, 0.97, 0.84), tint.b);
    vec3 edge = mix(vec3(0.7, 0.78, 0.95) * (0.85 + 0.25 * p.y), vec3(1.0, 0.86, 0.6), tint.b);
    gl_FragColor = vec4((art.r * (vec3(0.12, 0.14, 0.22) + 0.05 * p.y + tint.b * vec3(0.1, 0.02, -0.16)) + art.g * edge + art.b * glass) / max(art.r + art.g + art.b, 0.01), art.a * tint.a);`,
  // Smoke animation phase, health, burn intensity, opacity. The outline is a single elliptical falloff.
  shadow: `
    vec2 q = p + 0.07 * vec2(sin(p.y * 6.0 - tint.r * 1.7) * (1.2 - p.y), sin(p.x * 7.0 + tint.r));
    float wisps = sin(q.x * 11.0 + 2.0 * sin(q.y * 7.0 - tint.r * 2.0)) * sin(q.y * 8.0 - tint.r * 2.6);
    float reach = length(q * vec2(1.15 + 0.25 * q.y, 1.1)) + 0.07 * wisps;
    float body = fadeOut(0.55, 1.0, reach) * fadeOut(0.85, 1.0, length(p));
    vec3 rim = mix(vec3(0.85, 0.62, 1.5), vec3(1.5, 0.55, 0.12), tint.b);
    vec3 color = vec3(0.015, 0.01, 0.04) + rim * smoothstep(0.2 + 0.3 * tint.g, 0.95, reach + 0.1 * wisps * (1.0 - tint.g));
    float eyes = fadeOut(0.06, 0.13, length((vec2(abs(q.x), q.y) - vec2(0.2, 0.22)) * vec2(1.0, 1.25)));
    gl_FragColor = vec4(mix(color, vec3(0.85, 0.95, 1.0), eyes), max(body * (0.6 + 0.4 * tint.g), eyes) * tint.a);`,
};

const ATLAS_CELL = 256;
const SPRITE_HEIGHT = 1;
const ACROSS = { x: 1, y: 0, z: 0 };
const UP = { x: 0, y: 0, z: 1 };

function paintAtlas(scene: Scene): PaintedTexture {
  const atlas = new PaintedTexture(
    'fixtures',
    { width: ATLAS_CELL * FIXTURE_LOOKS.length, height: ATLAS_CELL },
    scene,
    (canvas) => {
      canvas.scale(ATLAS_CELL / ART_GRID, ATLAS_CELL / ART_GRID);
      for (const look of FIXTURE_LOOKS) {
        paintFixture(canvas, FIXTURE_ART[look]);
        canvas.translate(ART_GRID, 0);
      }
    },
  );
  return atlas;
}

function spriteMaterial(scene: Scene, sprite: keyof typeof SPRITES): ShaderMaterial {
  const fragmentSource = `precision highp float; uniform sampler2D atlas; varying vec2 p; varying vec4 tint; ${FADE_OUT} void main() { ${SPRITES[sprite]} }`;
  const options = { attributes: ['position'], uniforms: ['viewProjection'], needAlphaBlending: true };
  const material = new ShaderMaterial(sprite, scene, { vertexSource, fragmentSource }, options);
  material.alphaMode = sprite === 'glow' || sprite === 'ray' ? Constants.ALPHA_ADD : Constants.ALPHA_COMBINE;
  // A fixture that faces left is a mirrored quad, so its back face is the visible one.
  material.backFaceCulling = false;
  return material;
}

/** The sprite batches drawn over the painting, in draw order. */
export class Batches extends BatchSet {
  readonly sockets: InstanceBatch;
  readonly rays: InstanceBatch;
  readonly shadows: InstanceBatch;
  readonly fixtures: InstanceBatch;
  readonly rings: InstanceBatch;
  readonly beads: InstanceBatch;
  readonly glows: InstanceBatch;
  private readonly centre = { x: 0, y: SPRITE_HEIGHT, z: 0 };

  constructor(scene: Scene) {
    super();
    const square = (): VertexData =>
      Object.assign(new VertexData(), {
        positions: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0],
        indices: [0, 1, 2, 0, 2, 3],
      });
    const sprites = (name: string, material: Material): InstanceBatch => this.batch(name, material, square());
    const bead = spriteMaterial(scene, 'bead');
    this.sockets = sprites('sockets', bead);
    this.rays = sprites('rays', spriteMaterial(scene, 'ray'));
    this.shadows = sprites('shadows', spriteMaterial(scene, 'shadow'));
    this.fixtures = sprites(
      'fixtures',
      spriteMaterial(scene, 'fixture').setTexture('atlas', paintAtlas(scene)),
    );
    this.rings = sprites('rings', spriteMaterial(scene, 'ring'));
    this.beads = sprites('beads', bead);
    this.glows = sprites('glows', spriteMaterial(scene, 'glow'));
  }

  /** Adds a sprite at a point in painting coordinates. A negative half width mirrors it. */
  add(batch: InstanceBatch, x: number, y: number, halfWidth: number, halfHeight = halfWidth): InstanceBatch {
    this.centre.x = x;
    this.centre.z = -y;
    return batch.addFlat(this.centre, ACROSS, UP, halfWidth, halfHeight);
  }

  addRay(
    from: Readonly<Point>,
    to: Readonly<Point>,
    halfWidth: number,
    color: Color3,
    strength: number,
  ): void {
    const along = { x: (to.x - from.x) / 2, y: 0, z: (from.y - to.y) / 2 };
    const centre = { x: from.x + along.x, y: SPRITE_HEIGHT, z: along.z - from.y };
    const stretch = halfWidth / (Math.hypot(along.x, along.z) || 1);
    this.rays.addFlat(centre, along, { x: -along.z, y: 0, z: along.x }, 1, stretch).tint(color, strength);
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
};

import type { Material } from '@babylonjs/core/Materials/material';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { BatchSet, type InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import { litMaterial } from '../../../../render/materials';
import { ball, join, put, softDisc, stroke, sweep, type Ring } from '../../../../render/shapes';
import { PALETTE } from './palette';
import { POST_OFFSET } from './railKit';

const { white } = PALETTE;

/** The bar lies along +z from its hinge, and has darker bands. */
function gateBar(): VertexData {
  const length = 2 * POST_OFFSET - 0.12;
  const bands = [0, 1, 2, 3, 4].flatMap((band): Ring[] => {
    const color = white.scale(band % 2 ? 0.72 : 1);
    return [band, band + 0.98].map((at) => [0.115, (at * length) / 5, color]);
  });
  const bar = sweep([...bands, [0.08, length + 0.05, white], [0, length + 0.06, white]], {
    steps: 3,
    smooth: true,
  });
  return join([put(bar, [0, 0, 0], 0, Math.PI / 2), ball(0.1, white, 3)]);
}

function pad(): VertexData {
  const shade = white.scale(0.8);
  return sweep([
    [0.33, 0, shade],
    [0.33, 0.12, shade],
    [0.28, 0.16, white],
    [0.19, 0.16, white],
    [0.17, 0.15, shade],
    [0.14, 0.16, white],
    [0, 0.16, white],
  ]);
}

function hoop(width: number, fill: number): VertexData {
  const outline: Ring[] = [
    [1, 0, white, 0],
    [0.98, 0, white],
    [1 - width, 0, white],
    [0.98 - width, 0, white, fill],
    [0, 0, white, fill / 3],
  ];
  return sweep(outline, { steps: 10, smooth: true });
}

/** Every instance batch in the scene. White parts take the colour of their instance. */
export class Batches extends BatchSet {
  readonly bars: InstanceBatch;
  readonly pads: InstanceBatch;
  readonly lamps: InstanceBatch;
  readonly beads: InstanceBatch;
  readonly confetti: InstanceBatch;
  readonly lines: InstanceBatch;
  readonly blots: InstanceBatch;
  readonly ghost: InstanceBatch;
  readonly ripples: InstanceBatch;
  readonly ring: InstanceBatch;
  readonly dashes: InstanceBatch;

  constructor(plastic: Material, glass: Material) {
    super();
    const lit = litMaterial('lit plastic', plastic.getScene(), { gloss: 0.5, selfLight: 0.5 });
    this.bars = this.batch('gate bars', plastic, gateBar);
    this.pads = this.batch('switch pads', lit, pad);
    this.lamps = this.batch('gate lamps', lit, () => ball(1, white, 3));
    this.beads = this.batch('beads', lit, () => ball(1, white, 2));
    this.confetti = this.batch('confetti', glass, () => stroke(1, 0.7, white));
    this.lines = this.batch('stop lines', glass, () => stroke(0.36, 0.2, white));
    this.blots = this.batch('glows and contact shadows', glass, softDisc);
    this.ghost = this.batch('ghost ball', glass, () => ball(1, white, 4));
    this.ripples = this.batch('ripples', glass, () => hoop(0.12, 0.22));
    this.dashes = this.batch('field line', glass, () =>
      put(stroke(0.62, 0.38, white), [0, 0, 0], Math.PI / 2),
    );
    this.ring = this.batch('magnet ring', glass, () => hoop(0.17, 0.06));
    // The magnet is the player's pointer, so it is drawn on top of the rail.
    for (const { mesh } of [this.ripples, this.dashes, this.ring]) mesh.renderingGroupId = 1;
  }
}

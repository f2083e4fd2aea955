import type { Material } from '@babylonjs/core/Materials/material';
import type { InstanceBatch } from '../../../../../render/instancing/InstanceBatch';
import { ball, box, chevron, put, rod, stretch, sweep } from '../../../../../render/shapes';
import { Batches as CommonBatches } from '../../scene/Batches';
import { PALETTE } from '../../scene/palette';
import { halfOutline } from '../../scene/railKit';
import { polishedSteel } from '../../scene/SteelBall';
import { INKS } from './colors';
import { duck, gear, pinwheel } from './props';
import { trough } from './railShapes';

const { white } = PALETTE;

/** What the puzzles draw besides all that the first ten levels do. */
export class Batches extends CommonBatches {
  readonly steelBalls: InstanceBatch;
  readonly redBalls: InstanceBatch;
  readonly caps: InstanceBatch;
  readonly blocks: InstanceBatch;
  /** One cell of rail that a machine carries. */
  readonly carriers: InstanceBatch;
  readonly gems: InstanceBatch;
  readonly pennants: InstanceBatch;
  readonly arrows: InstanceBatch;
  readonly gears: InstanceBatch;
  readonly ducks: InstanceBatch;
  readonly pinwheels: InstanceBatch;

  constructor(plastic: Material, glass: Material) {
    super(plastic, glass);
    const facets = sweep(
      [
        [0, -1.2, PALETTE.blue],
        [0.85, 0, white.scale(0.9)],
        [0, 1.2, white],
      ],
      { steps: 1 },
    );
    const ends = [-0.5, 0.5].map((z) => ({ x: 0, y: 0, z, yaw: 0 }));
    this.steelBalls = this.batch('steel balls', polishedSteel(plastic.getScene()), () => ball(1, white, 6));
    this.redBalls = this.batch('red balls', plastic, () => ball(1, INKS.redBall, 6));
    this.caps = this.batch('caps', plastic, () => [
      rod([0.5, 0.06], 1, white, 1, 3),
      put(ball(0.2, white, 2), [0, 1, 0]),
    ]);
    this.blocks = this.batch('blocks', plastic, () => box([1, 1, 1], white, 1, 0.08));
    this.carriers = this.batch('carried rail', plastic, () => trough(ends, halfOutline(white.scale(0.85))));
    this.gems = this.batch('gems', this.lamps.mesh.material as Material, () => facets);
    this.pennants = this.batch('pennants', plastic, () =>
      put(stretch(rod([0.2, 0], 0.55, white, 1, 1), [1, 1, 0.2]), [0, 0, 0], 0, 0, -Math.PI / 2),
    );
    this.arrows = this.batch('arrows', glass, () => chevron(1, white));
    this.gears = this.batch('gears', plastic, gear);
    this.ducks = this.batch('ducks', plastic, duck);
    this.pinwheels = this.batch('pinwheels', plastic, pinwheel);
  }
}

import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Point3 } from '../../../../../render/camera/framing';
import { litMaterial, unlitMaterial } from '../../../../../render/materials';
import { assemble, reshape } from '../../../../../render/shapes';
import type { PuzzleSetup, WorldId } from '../../../rules/puzzle/setup';
import { PALETTE } from '../../scene/palette';
import { WORLD_LOOKS } from '../looks';
import type { Batches } from './Batches';
import { cableShape, type Cable } from './cables';
import { hex, INKS } from './colors';
import { fixtureShapes } from './fixtures';
import { railShapes } from './railShapes';
import { sceneryFor } from './scenery';
import type { Space } from './Space';

/** All that stands still, in four meshes, and the world's toys. */
export class Setting {
  private readonly rail: Mesh;
  private readonly ground: Mesh;
  private readonly props: Mesh;
  private readonly shadows: Mesh;
  private toys: { world: WorldId; places: Point3[] } = { world: 'garden', places: [] };

  constructor(
    private readonly scene: Scene,
    plastic: Material,
    glass: Material,
  ) {
    this.rail = assemble('rail', plastic);
    this.rail.receiveShadows = true;
    this.props = assemble('props', litMaterial('painted wood', scene, { gloss: 0.12, selfLight: 0.2 }));
    this.ground = assemble('ground', unlitMaterial('ground', scene, 'solid'));
    this.shadows = assemble('ground shadows', glass);
    this.shadows.alphaIndex = 0;
  }

  show(space: Space, { world, pieces }: PuzzleSetup, cables: readonly Cable[]): void {
    const look = WORLD_LOOKS[world];
    const { ground, solid, glass, toys } = sceneryFor(space, world);
    reshape(this.rail, [
      ...railShapes(space, look),
      ...fixtureShapes(space, pieces),
      ...cables.map(cableShape),
    ]);
    reshape(this.props, solid);
    reshape(this.ground, ground);
    reshape(this.shadows, glass);
    this.toys = { world, places: toys };
    this.scene.fogColor = hex(look.haze);
    this.scene.clearColor = hex(look.haze).toColor4();
  }

  /** Pinwheels spin, ducks drift and gears turn. */
  drawToys({ pinwheels, ducks, gears }: Batches, seconds: number): void {
    const { world, places } = this.toys;
    for (const [index, { x, z }] of places.entries()) {
      const phase = seconds * 0.5 + 2 * index;
      if (world === 'garden') pinwheels.add(x, 0, z, 1, 1, 4 * phase);
      if (world === 'bath')
        ducks.add(
          x + 0.2 * Math.sin(phase),
          0.03 * Math.sin(5 * phase),
          z + 0.2 * Math.cos(phase),
          1,
          1,
          phase + Math.PI / 2,
        );
      if (world !== 'works') continue;
      gears.add(x - 0.2, 0, z, 0.44, 0.6, phase).tint(INKS.brass);
      gears.add(x + 0.47, 0, z, 0.28, 0.6, -1.57 * phase).tint(PALETTE.groove);
    }
  }
}

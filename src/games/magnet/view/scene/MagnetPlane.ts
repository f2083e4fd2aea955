import type { Material } from '@babylonjs/core/Materials/material';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.pure';
import type { GroundMesh } from '@babylonjs/core/Meshes/groundMesh';
import type { Point3 } from '../../../../render/camera/framing';
import { pickGround } from '../../../../render/camera/screenSpace';
import type { Point } from '../../../../sim/geometry/Route';

/** The invisible ground that the magnet is picked on. Kept level with a ball, it makes a finger on that ball a magnet on it. */
export class MagnetPlane {
  private readonly ground: GroundMesh;

  constructor(material: Material) {
    this.ground = CreateGround('magnet plane', { width: 800, height: 800 }, material.getScene());
    this.ground.material = material;
    this.ground.isVisible = false;
  }

  pick(point: Readonly<Point>, height: number): Point3 | undefined {
    this.ground.position.y = height;
    this.ground.computeWorldMatrix(true);
    return pickGround(this.ground, point);
  }
}

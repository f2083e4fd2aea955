import type { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera';
import type { Scene } from '@babylonjs/core/scene';
import type { Framing } from '../../../../stage/framing';
import { OrbitCamera } from '../../../../stage/OrbitCamera';

const SHAKE = { seconds: 0.22, cells: 0.07 };

/** Still and centred in play, but for a shake on impact. Behind the menus it drifts round the course. */
export class CourseCamera {
  private readonly orbit: OrbitCamera;
  private framing: Framing | undefined;
  private driftSeconds = 0;
  private shaking = 0;

  constructor(private readonly scene: Scene) {
    this.orbit = new OrbitCamera(scene, { x: 0, z: 0, minRadius: 0 });
  }

  get camera(): ArcRotateCamera {
    return this.orbit.camera;
  }

  show(framing: Framing): void {
    this.framing = framing;
    this.shaking = 0;
    // The haze begins just behind the course, whatever the distance that the screen's shape calls for.
    this.scene.fogStart = framing.radius * 1.02;
    this.scene.fogEnd = framing.radius * 1.8;
    this.hold(framing);
  }

  /** `strength` is from 0 to 1. */
  shake(strength: number): void {
    this.shaking = Math.max(this.shaking, Math.min(strength, 1));
  }

  drift(seconds: number): void {
    if (!this.framing) return;
    const time = (this.driftSeconds += seconds);
    const { alpha, beta, radius } = this.framing;
    const turned = {
      alpha: alpha + 0.2 + 0.3 * Math.sin(time * 0.16),
      beta: beta + 0.25 + 0.06 * Math.sin(time * 0.23),
    };
    this.hold({ ...this.framing, ...turned, radius: radius * 1.16, shift: { x: 0, y: 0 } });
  }

  /** True if it moved. */
  update(seconds: number): boolean {
    const moved = this.shaking > 0;
    this.shaking = Math.max(0, this.shaking - seconds / SHAKE.seconds);
    return moved;
  }

  /** Call before drawing. */
  jolt(): void {
    this.steady();
    const size = SHAKE.cells * this.shaking;
    this.camera.targetScreenOffset.addInPlaceFromFloats(
      size * Math.sin(this.shaking * 31),
      size * Math.cos(this.shaking * 23),
    );
  }

  /** Call before picking, so that a shake never moves the magnet. */
  steady(): void {
    this.orbit.arrive();
  }

  private hold(framing: Framing): void {
    this.orbit.glideTo(framing);
    this.orbit.arrive();
  }
}

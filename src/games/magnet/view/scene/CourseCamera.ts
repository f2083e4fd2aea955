import type { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera';
import type { Scene } from '@babylonjs/core/scene';
import type { Framing } from '../../../../render/camera/framing';
import { OrbitCamera } from '../../../../render/camera/OrbitCamera';
import { clamp } from '../../../../render/motion';
import type { Rect } from '../../../../render/rect';
import type { Point } from '../../../../sim/geometry/Route';

/**
 * The camera is fixed and centred during play, apart from impact shakes. Behind the menus it drifts around
 * the level.
 */
export class CourseCamera {
  readonly orbit: OrbitCamera;
  private framing: Framing | undefined;
  private driftSeconds = 0;

  constructor(private readonly scene: Scene) {
    this.orbit = new OrbitCamera(scene, { x: 0, z: 0, minRadius: 0 });
  }

  get camera(): ArcRotateCamera {
    return this.orbit.camera;
  }

  show(framing: Framing): void {
    this.framing = framing;
    // The fog starts just behind the level, whatever camera distance the screen's shape requires.
    this.scene.fogStart = framing.radius * 1.02;
    this.scene.fogEnd = framing.radius * 1.8;
    this.hold(framing);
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

  /** A board position after a step in screen directions, kept within `room`. The steps follow the nearest of the board's axes. */
  slide({ x, y }: Readonly<Point>, right: number, down: number, room: Rect): Point {
    const [sin, cos] = [Math.round(Math.sin(this.camera.alpha)), Math.round(Math.cos(this.camera.alpha))];
    return {
      x: clamp(x - right * sin + down * cos, room.x, room.x + room.width),
      y: clamp(y + right * cos + down * sin, room.y, room.y + room.height),
    };
  }

  private hold(framing: Framing): void {
    this.orbit.glideTo(framing);
    this.orbit.arrive();
  }
}

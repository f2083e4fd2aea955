import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import { approach, clamp, nearestTurn } from '../motion';
import type { Framing } from './framing';

export interface OrbitLimits {
  /** How far the target may be panned from the origin. */
  readonly x: number;
  readonly z: number;
  readonly minRadius: number;
}

interface Pose {
  alpha: number;
  beta: number;
  radius: number;
  x: number;
  z: number;
  shiftX: number;
  shiftY: number;
}

const POSE_FIELDS = ['alpha', 'beta', 'radius', 'x', 'z', 'shiftX', 'shiftY'] as const;
/** From nearly overhead to a low view that is still well above the ground. */
const BETA = { min: 0.12, max: 1.32 };
const MAX_ZOOM_OUT = 1.7;
const RADIANS_PER_PIXEL = 0.0055;
/**
 * Easing rates: fast when following a gesture, and slower when moving to a new framing, so the player can
 * follow it.
 */
const RATE = { follow: 22, glide: 9 };
const SHAKE = { seconds: 0.24, cells: 0.09 };

/**
 * An ArcRotateCamera that eases toward a goal. Gestures move the goal, within limits that keep the camera
 * above the ground and its target on the board. Babylon's own camera inputs stay detached: they would turn
 * the view when a finger moves slightly during a tap, and they run only while frames are drawn.
 */
export class OrbitCamera {
  readonly camera: ArcRotateCamera;
  private readonly pose: Pose = { alpha: 0, beta: 1, radius: 10, x: 0, z: 0, shiftX: 0, shiftY: 0 };
  private goal: Pose = { ...this.pose };
  private rate = RATE.glide;
  private maxRadius = Infinity;
  private shaking = 0;

  constructor(
    scene: Scene,
    readonly limits: OrbitLimits,
  ) {
    this.camera = new ArcRotateCamera('orbit camera', 0, 1, 10, Vector3.Zero(), scene);
    this.camera.lowerBetaLimit = BETA.min;
    this.camera.upperBetaLimit = BETA.max;
  }

  glideTo({ alpha, beta, fov, radius, shift }: Framing): void {
    const [shiftX, shiftY] = [shift.x, shift.y];
    this.goal = { alpha: nearestTurn(alpha, this.pose.alpha), beta, radius, x: 0, z: 0, shiftX, shiftY };
    this.rate = RATE.glide;
    this.maxRadius = radius * MAX_ZOOM_OUT;
    this.camera.fov = fov;
    this.camera.maxZ = radius * 8;
  }

  /** Jumps to the goal without easing. */
  arrive(): void {
    Object.assign(this.pose, this.goal);
    this.moveCamera();
  }

  /** Drags are in CSS pixels. */
  orbit(dx: number, dy: number): void {
    this.goal.alpha -= dx * RADIANS_PER_PIXEL;
    this.goal.beta = clamp(this.goal.beta - dy * RADIANS_PER_PIXEL, BETA.min, BETA.max);
    this.rate = RATE.follow;
  }

  /** Slides the ground along with the pointer. */
  pan(dx: number, dy: number, screenHeight: number): void {
    const { goal, limits } = this;
    const unitsPerPixel = (2 * goal.radius * Math.tan(this.camera.fov / 2)) / screenHeight;
    const right = -dx * unitsPerPixel;
    const away = (dy * unitsPerPixel) / Math.max(Math.cos(goal.beta), 0.4);
    const [sin, cos] = [Math.sin(goal.alpha), Math.cos(goal.alpha)];
    goal.x = clamp(goal.x - right * sin - away * cos, -limits.x, limits.x);
    goal.z = clamp(goal.z + right * cos - away * sin, -limits.z, limits.z);
    this.rate = RATE.follow;
  }

  /** A factor above 1 moves the camera closer. */
  zoom(factor: number): void {
    this.goal.radius = clamp(this.goal.radius / factor, this.limits.minRadius, this.maxRadius);
    this.rate = RATE.follow;
  }

  /** `strength` is from 0 to 1. Call `arrive` before picking, so that a shake never moves what is pointed at. */
  shake(strength: number): void {
    this.shaking = clamp(strength, this.shaking, 1);
  }

  /** True if the camera moved. */
  update(seconds: number): boolean {
    const { pose, goal } = this;
    if (this.shaking === 0 && POSE_FIELDS.every((field) => pose[field] === goal[field])) return false;
    for (const field of POSE_FIELDS) pose[field] = approach(pose[field], goal[field], this.rate, seconds);
    this.moveCamera();
    const shaking = (this.shaking = Math.max(0, this.shaking - seconds / SHAKE.seconds));
    const size = SHAKE.cells * shaking;
    this.camera.targetScreenOffset.addInPlaceFromFloats(
      size * Math.sin(shaking * 31),
      size * Math.cos(shaking * 23),
    );
    return true;
  }

  private moveCamera(): void {
    const { camera, pose } = this;
    camera.alpha = pose.alpha;
    camera.beta = pose.beta;
    camera.radius = pose.radius;
    camera.target.set(pose.x, 0, pose.z);
    camera.targetScreenOffset.set(pose.shiftX * pose.radius, pose.shiftY * pose.radius);
  }
}

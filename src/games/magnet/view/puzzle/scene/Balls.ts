import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Point3 } from '../../../../../render/camera/framing';
import { approach, clamp, overshoot } from '../../../../../render/motion';
import type { Frozen } from '../../../../../sim/state/GameState';
import { airTicksOf } from '../../../rules/puzzle/falls';
import { trackOf, type Ball } from '../../../rules/puzzle/model';
import type { PuzzleState } from '../../../rules/puzzle/PuzzleState';
import { BALL_RADIUS } from '../../../rules/puzzle/Track';
import { PALETTE } from '../../scene/palette';
import { dropHeight, SINK_SECONDS } from '../../scene/SteelBall';
import type { Batches } from './Batches';
import { ballColor, INKS } from './colors';
import type { Space } from './Space';

const { white } = PALETTE;
/** It is drawn a little larger than it collides, so that its face can be seen on a phone. */
const SIZE = BALL_RADIUS * 1.15;
const JUMP_HEIGHT = 0.4;
/** A fall reaches the ground after this share of its time. */
export const SPLASH_SHARE = 0.7;
const SQUASH_SECONDS = 0.3;
const APPEAR_SECONDS = 0.25;
const BLINK = { everySeconds: 3.1, seconds: 0.13 };
/** Further than this in a tick is a return to a checkpoint, and is not smoothed. */
const LEAP_CELLS = 0.6;

/** What the view remembers of one ball. */
interface Pose {
  before: Point3;
  now: Point3;
  gaze: { x: number; z: number };
  squashedSeconds: number;
  appearedSeconds: number;
  sunkSeconds: number;
}

/** The balls, with their caps and faces. Each watches the magnet, winces at a bump, and stares as it falls. */
export class Balls {
  private poses: Pose[] = [];
  private readonly turn = new Matrix();

  constructor(private readonly batches: Batches) {}

  clear(): void {
    this.poses = [];
  }

  /** Call after every tick. */
  follow(state: PuzzleState, space: Space): void {
    for (const [index, ball] of state.data.balls.entries()) {
      const now = positionOf(state, space, ball);
      const sunkSeconds = ball.status === 'home' ? SINK_SECONDS : 0;
      const pose = (this.poses[index] ??= {
        before: now,
        now,
        gaze: { x: 0, z: 0 },
        squashedSeconds: 1,
        appearedSeconds: 1,
        sunkSeconds,
      });
      pose.before =
        Math.hypot(now.x - pose.now.x, now.y - pose.now.y, now.z - pose.now.z) > LEAP_CELLS ? now : pose.now;
      pose.now = now;
    }
  }

  squash(ball: number): void {
    Object.assign(this.poses[ball] ?? {}, { squashedSeconds: 0 });
  }

  appear(ball: number): void {
    Object.assign(this.poses[ball] ?? {}, { appearedSeconds: 0 });
  }

  /** The ball's centre. */
  at(ball: number, blend = 1): Point3 {
    const { before, now } = this.poses[ball] as Pose;
    const mix = (from: number, to: number): number => from + (to - from) * blend;
    return { x: mix(before.x, now.x), y: mix(before.y, now.y), z: mix(before.z, now.z) };
  }

  /** True if anything moved. `magnet` is where it is held, if it is. */
  update({ data }: PuzzleState, seconds: number, magnet: Point3 | undefined): boolean {
    let moved = false;
    for (const [index, pose] of this.poses.entries()) {
      const { status, speed, headingX, headingY } = data.balls[index] as Ball;
      const [x, z] = magnet
        ? [magnet.x - pose.now.x, magnet.z - pose.now.z]
        : [speed * headingX, speed * headingY];
      const length = Math.max(1, Math.hypot(x, z));
      const gaze = {
        x: approach(pose.gaze.x, x / length, 14, seconds),
        z: approach(pose.gaze.z, z / length, 14, seconds),
      };
      const isSinking = status === 'home' && pose.sunkSeconds < SINK_SECONDS;
      moved ||=
        isSinking ||
        pose.squashedSeconds < SQUASH_SECONDS ||
        gaze.x !== pose.gaze.x ||
        gaze.z !== pose.gaze.z;
      pose.gaze = gaze;
      pose.squashedSeconds += seconds;
      pose.appearedSeconds += seconds;
      if (isSinking) pose.sunkSeconds += seconds;
    }
    return moved;
  }

  /** `openingSeconds` is the time since the level came up, if the balls are still dropping in. */
  draw(
    state: PuzzleState,
    blend: number,
    seconds: number,
    cameraAlpha: number,
    openingSeconds: number,
  ): void {
    const { batches } = this;
    for (const [index, ball] of state.data.balls.entries()) {
      const pose = this.poses[index] as Pose;
      const sunk = clamp(pose.sunkSeconds / SINK_SECONDS, 0, 1);
      const fallen =
        ball.status === 'falling'
          ? clamp((ball.ticks / airTicksOf(state, ball) - SPLASH_SHARE) * 5, 0, 1)
          : 0;
      const size =
        SIZE * (1 - 0.5 * sunk * sunk) * (1 - fallen) * overshoot(pose.appearedSeconds / APPEAR_SECONDS);
      if (sunk === 1 || size <= 0) continue;
      const wobble = Math.max(0, 1 - pose.squashedSeconds / SQUASH_SECONDS);
      const squash = 0.22 * wobble * Math.cos(pose.squashedSeconds * 30);
      const { x, y: resting, z } = this.at(index, blend);
      const y = resting + dropHeight(openingSeconds) - 0.7 * sunk * sunk;
      (ball.pole > 0 ? batches.steelBalls : batches.redBalls).add(
        x,
        y,
        z,
        size * (1 + squash),
        size * (1 - squash),
      );
      if (ball.status === 'rolling')
        batches.blots
          .add(x + 0.05, resting - BALL_RADIUS + 0.06, z - 0.04, 0.56)
          .tint(PALETTE.contactShadow, 0.8);

      const isAfraid = ball.status === 'falling' || ball.status === 'dropping';
      const isBlinking = (seconds + index) % BLINK.everySeconds > BLINK.everySeconds - BLINK.seconds;
      const openness = wobble > 0.3 || isBlinking || sunk > 0 ? 0.25 : isAfraid ? 1.25 : 1;
      this.drawFace({ x, y, z }, size, pose, cameraAlpha, openness, ball.pole < 0);
      // The cap leans back in the wind.
      const lean = ball.status === 'rolling' ? clamp(ball.speed * 0.16, -0.7, 0.7) : 0;
      Matrix.RotationYawPitchRollToRef(Math.atan2(ball.headingX, ball.headingY), -lean, 0, this.turn);
      const [backX, backZ] = [x - 0.4 * size * Math.cos(cameraAlpha), z - 0.4 * size * Math.sin(cameraAlpha)];
      batches.caps
        .addOriented(backX, y + size * (isAfraid ? 1.3 : 0.72), backZ, size * 1.05, this.turn)
        .tint(ballColor(index));
      if (ball.status === 'rolling' && Math.abs(ball.speed) >= state.tuning.jumpSpeed)
        this.drawTrail(ball, { x, y, z });
    }
  }

  /** The face is always toward the camera. The red pole has brows, so that it does not differ by colour alone. */
  private drawFace(
    centre: Point3,
    size: number,
    { gaze }: Pose,
    cameraAlpha: number,
    openness: number,
    frowns: boolean,
  ): void {
    const { lamps, beads, blocks } = this.batches;
    const [towardX, towardZ] = [Math.cos(cameraAlpha), Math.sin(cameraAlpha)];
    for (const side of [-1, 1]) {
      const x = centre.x + size * (0.58 * towardX - 0.38 * side * towardZ + 0.12 * gaze.x);
      const z = centre.z + size * (0.58 * towardZ + 0.38 * side * towardX + 0.12 * gaze.z);
      const y = centre.y + 0.58 * size;
      const radius = 0.36 * size * Math.max(1, openness);
      if (openness >= 1) lamps.add(x, y, z, radius).tint(white);
      const [lookX, lookZ] = [
        radius * (0.4 * towardX + 0.45 * gaze.x),
        radius * (0.4 * towardZ + 0.45 * gaze.z),
      ];
      if (openness >= 1)
        beads.add(x + lookX, y + 0.56 * radius, z + lookZ, (0.19 * size) / openness).tint(INKS.dark);
      if (openness >= 1 && !frowns) continue;
      // One dark stroke serves as a brow or as a shut eye.
      Matrix.RotationYToRef(-cameraAlpha + (frowns ? 0.5 * side : 0), this.turn);
      Matrix.Scaling(0.16, 0.16, 0.66).multiplyToRef(this.turn, this.turn);
      const back = openness >= 1 ? 0.2 * size : -0.1 * size;
      blocks
        .addOriented(
          x - back * towardX,
          y + (openness >= 1 ? radius : 0.3 * radius),
          z - back * towardZ,
          size,
          this.turn,
        )
        .tint(INKS.dark);
    }
  }

  /** It shows only at a speed that would clear a gap. */
  private drawTrail({ speed, headingX, headingY }: Frozen<Ball>, { x, y, z }: Point3): void {
    for (let blot = 1; blot <= 5; blot++) {
      const back = Math.sign(speed) * (0.12 + 0.15 * blot);
      this.batches.blots
        .add(x - headingX * back, y, z - headingY * back, 0.46 - 0.05 * blot)
        .tint(PALETTE.yellow, 1 - blot / 6);
    }
  }
}

/** The rules give a jump or a fall no arc, so the view does. */
function positionOf(state: PuzzleState, space: Space, ball: Frozen<Ball>): Point3 {
  const track = trackOf(state, ball);
  const node = state.course.nodeOf(track);
  const start = space.toWorld(ball, ball.z, SIZE);
  if (ball.status === 'home') return space.at(node, SIZE);
  if (ball.status === 'rolling')
    return node.piece?.kind === 'gap'
      ? { ...start, y: start.y + 4 * JUMP_HEIGHT * ball.along * (1 - ball.along) }
      : start;
  const isLost = ball.status === 'falling';
  const share = Math.min(1, ball.ticks / airTicksOf(state, ball) / (isLost ? SPLASH_SHARE : 1));
  const end = isLost
    ? { x: start.x + ball.headingX, y: SIZE / 2, z: start.z + ball.headingY }
    : space.spotOn(track, ball.along);
  const floor = isLost ? end.y : end.y + SIZE;
  return {
    x: start.x + (end.x - start.x) * share,
    y: start.y + (floor - start.y) * share * share + 0.6 * share * (1 - share),
    z: start.z + (end.z - start.z) * share,
  };
}
